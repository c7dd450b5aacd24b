#include "core/learning/tensors/networks.h"

namespace fuzzyscope {
namespace {

/// Pads as much as it takes when the image has become too small to lose its border.
Convolution fitted(Convolution spec, ImageShape input) {
    if (std::min(input.height, input.width) <= spec.kernel)
        spec.padding = spec.kernel / 2;
    return spec;
}

struct Plan {
    std::vector<Convolution> convolutions;
    std::vector<int> encoderWidths;
    std::vector<int> decoderWidths;
};

void buildStrided(const Plan& plan, int latent, Stack& encoder, Stack& decoder) {
    constexpr int workingSide = 16;
    const ImageShape image = encoder.shape();
    for (const Convolution& spec : plan.convolutions) {
        encoder.convolution(fitted(spec, encoder.shape()), Activation::NormSilu);
        // Larger images are halved until they fit the rest of the plan.
        while (std::max(encoder.shape().height, encoder.shape().width) > workingSide)
            encoder.convolution({32, 3, 2, 1}, Activation::NormSilu);
    }
    for (const int width : plan.encoderWidths)
        encoder.dense(width, Activation::NormSilu);
    encoder.dense(2 * latent, Activation::None);

    for (const int width : plan.decoderWidths)
        decoder.dense(width, Activation::NormSilu);
    decoder.dense(image.values(), Activation::None);
}

/// The network of the article's notebook: 11.7 million weights on MNIST.
void buildArticle(int latent, Stack& encoder, Stack& decoder) {
    constexpr int hidden = 625;
    std::vector<Convolution> mirrored;
    for (const int channels : {8, 16, 32, 64}) {
        const Convolution spec = fitted({channels, 5}, encoder.shape());
        mirrored.insert(mirrored.begin(), {encoder.shape().channels, spec.kernel, 1, spec.padding});
        encoder.convolution(spec, channels == 64 ? Activation::NormSilu : Activation::Silu);
    }
    const ImageShape features = encoder.shape();
    encoder.dense(hidden, Activation::NormSilu);
    encoder.dense(2 * latent, Activation::None);

    decoder.dense(hidden, Activation::NormSilu);
    decoder.dense(features.values(), Activation::NormSilu);
    decoder.reshape(features);
    for (const Convolution& spec : mirrored)
        decoder.transposedConvolution(spec, &spec == &mirrored.back() ? Activation::None : Activation::Silu);
}

} // namespace

void buildDenseNetwork(const Architecture& architecture, Stack& encoder, Stack& decoder) {
    // In the order of the networks' names. Like those below, these never change.
    const std::array plans{Plan{{}, {256, 128, 64}, {128, 256}}, Plan{{}, {512, 256, 128, 64}, {128, 256}},
                           Plan{{}, {625}, {625}}};
    buildStrided(plans.at(static_cast<std::size_t>(architecture.network)), architecture.latent, encoder, decoder);
}

void buildNetwork(const Architecture& architecture, Stack& encoder, Stack& decoder) {
    // Project files hold weights for exactly these layers. A changed plan needs a new name.
    const Plan compact{{{16, 5, 2, 1}, {16, 3, 2}, {32, 3}}, {128, 64}, {128, 256}};
    const Plan deep{{{16, 5, 2, 1}, {32, 3}, {48, 3, 2}, {64, 3}}, {128, 64, 64}, {128, 256}};
    if (architecture.network == Network::Article)
        buildArticle(architecture.latent, encoder, decoder);
    else
        buildStrided(architecture.network == Network::Deep ? deep : compact, architecture.latent, encoder, decoder);
}

} // namespace fuzzyscope
