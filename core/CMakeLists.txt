fuzzyscope_library(fuzzy)
fuzzyscope_library(data PUBLIC fuzzyscope_fuzzy PRIVATE Qt6::Core z "${CSV_LIBRARY}")

fuzzyscope_library(learning
    PUBLIC fuzzyscope_fuzzy
    PRIVATE torch hwy::hwy -fopenmp
    PRECOMPILE learning/tensors/torch.h)
# at::parallel_for is a template, and runs on one thread unless its caller is compiled with OpenMP.
target_compile_options(fuzzyscope_learning PRIVATE -fopenmp)
# Highway includes this file again for each instruction set.
set_source_files_properties(learning/tensors/vector_kernels.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

fuzzyscope_library(labelling PUBLIC fuzzyscope_learning Threads::Threads)
# These let its loops be vectorised: sums may be reordered where a pragma says so, and a root need not set errno.
target_compile_options(fuzzyscope_labelling PUBLIC -fopenmp-simd
    PRIVATE $<$<CONFIG:Release>:-O3> -fno-math-errno -fno-trapping-math)

fuzzyscope_library(project
    PUBLIC fuzzyscope_labelling
    PRIVATE Qt6::Core SQLite::SQLite3 nlohmann_json::nlohmann_json)
fuzzyscope_library(workflow PUBLIC fuzzyscope_data fuzzyscope_project Threads::Threads PRIVATE Qt6::Core)
