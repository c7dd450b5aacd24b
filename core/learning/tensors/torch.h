#pragma once

// The parts of LibTorch that are used, as the precompiled header. torch::nn is left out: it doubles the compile time,
// and its initialisers take no generator.
#include <ATen/ATen.h>
#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Parallel.h>
#include <torch/csrc/autograd/autograd.h>
#include <torch/csrc/autograd/custom_function.h>
#include <torch/version.h>

namespace fuzzyscope {

using at::Tensor;
using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

} // namespace fuzzyscope
