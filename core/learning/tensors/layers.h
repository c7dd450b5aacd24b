#pragma once

#include "core/learning/predictor.h"
#include "core/learning/tensors/norm_silu.h"
#include "core/learning/tensors/parameters.h"

namespace fuzzyscope {

/// What follows a layer's weights. A batch norm makes a bias pointless, so that layer has none.
enum class Activation { None, Silu, NormSilu };

struct Convolution {
    int channels = 0;
    int kernel = 3;
    int stride = 1;
    int padding = 0;
};

/// Layers in a row. Images are [image, row, column, channel] throughout.
class Stack {
public:
    /// `parameters` is used only while layers are being added.
    Stack(Parameters& parameters, std::string name, ImageShape input);

    void dense(int outputs, Activation activation);
    void convolution(const Convolution& spec, Activation activation);
    void transposedConvolution(const Convolution& spec, Activation activation);
    void reshape(ImageShape shape);

    /// The shape of what the last layer puts out. A vector is a 1x1 image.
    ImageShape shape() const { return m_shape; }
    /// The bias of the last layer.
    Tensor bias() const { return m_bias; }
    const std::vector<LayerPlan>& plans() const { return m_plans; }
    /// `firstDense` is given what the first dense layer puts out, unless it is null.
    Tensor operator()(Tensor x, Mode mode, Tensor* firstDense = nullptr) const;

private:
    using Linear = std::function<Tensor(const Tensor& x, const Tensor& weight, const Tensor& bias)>;
    void add(LayerPlan plan, at::IntArrayRef weightShape, ImageShape output, Activation activation,
             const Linear& linear);

    Parameters& m_parameters;
    std::string m_name;
    ImageShape m_shape;
    Tensor m_bias;
    std::size_t m_layersToFirstDense = 0;
    std::vector<LayerPlan> m_plans;
    std::vector<std::function<Tensor(const Tensor&, Mode)>> m_layers;
};

} // namespace fuzzyscope
