"""UMAP's map of an .npy file, with its defaults: umap_map.py SAMPLES.npy

Prints the seconds of the fit alone. A small fit comes first, so that compiling UMAP's kernels is not counted.
"""

import json
import sys
import time

import numpy as np
import umap

samples = np.load(sys.argv[1])
samples = samples.reshape(len(samples), -1).astype(np.float32)
umap.UMAP(n_epochs=11).fit(samples[:5000])
start = time.perf_counter()
umap.UMAP().fit(samples)
print(json.dumps({"seconds": time.perf_counter() - start}))
