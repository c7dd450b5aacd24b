#include "ui/panels/advanced_dialog.h"

#include "ui/panels/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace fuzzyscope {

AdvancedDialog::AdvancedDialog(QWidget* parent)
    : QDialog(parent), m_network(choiceBox<Network>()), m_loss(choiceBox<Loss>()), m_inference(choiceBox<Inference>()),
      m_latent(wholeNumberBox("latent", 1, maxLatent)), m_termDims(wholeNumberBox("termDims", 1, maxLatent)),
      m_epochs(wholeNumberBox("epochs", 0, maxEpochs)), m_distortion(new QDoubleSpinBox),
      m_twoPass(new QCheckBox(tr("Two passes"))), m_spread(new QCheckBox(tr("Learn from spread labels too"))),
      m_seed(wholeNumberBox("seed", 0, std::numeric_limits<int>::max())),
      m_threads(wholeNumberBox("threads", 1, maxThreads)), m_device(choiceBox<Device>()) {
    setWindowTitle(tr("Advanced settings"));
    m_epochs->setSpecialValueText(tr("as the preset says"));
    m_distortion->setRange(-0.25, maxDistortion);
    m_distortion->setSpecialValueText(m_epochs->specialValueText());
    m_distortion->setSingleStep(0.25);

    auto* form = new QFormLayout(this);

    form->addRow(hintLabel(tr("These apply to the next run. Another network, inference, latent size or number of term "
                              "dimensions makes it start a new model.")));
    addField(*form, tr("&Network"), m_network,
             tr("compact is quickest, deep is most accurate, and article is the article's own."));
    addField(*form, tr("&Loss"), m_loss,
             tr("Whether a group's terms compete, or each follows the article's squared error."));
    m_inference->setObjectName("inference");
    addField(*form, tr("&Inference"), m_inference,
             tr("With mamdani, fuzzy rules name the class, and the tab Rules shows which of them fired."));
    addField(*form, tr("Latent si&ze"), m_latent,
             tr("Dimensions that the terms do not read carry style, which sharpens pictures."));
    addField(*form, tr("Term &dimensions"), m_termDims,
             tr("How many latent dimensions the terms read. The map can show any plane of them."));
    addField(*form, tr("&Epochs"), m_epochs, tr("Further passes over the samples."));
    addField(*form, tr("Dist&ortion"), m_distortion,
             tr("Random turns, stretches and shifts: 0 for none, 1 suits handwriting."));
    addField(*form, tr("&Update"), m_twoPass,
             tr("Update from the VAE's loss and from the fuzzy loss in turn, as the article can."));
    addField(*form, tr("L&abels"), m_spread, tr("Without this, samples that have no answer train only the VAE."));
    addField(*form, tr("&Seed"), m_seed, tr("The same seed and number of threads give the same model."));
    addField(*form, tr("&Threads"), m_threads,
             tr("Leave one core free, or the window and the training slow each other down."));
    addField(*form, tr("De&vice"), m_device, tr("cuda needs a GPU, and a LibTorch that was built for it."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
    connect(m_latent, &QSpinBox::valueChanged, m_termDims, &QSpinBox::setMaximum);
    for (const QComboBox* box : {m_network, m_inference})
        connect(box, &QComboBox::currentIndexChanged, this, &AdvancedDialog::architectureChanged);
    for (const QSpinBox* box : {m_latent, m_termDims})
        connect(box, &QSpinBox::valueChanged, this, &AdvancedDialog::architectureChanged);
}

void AdvancedDialog::setOptions(const TrainOptions& options, const TrainRequest& request) {
    m_network->setCurrentIndex(static_cast<int>(options.architecture.network));
    m_loss->setCurrentIndex(static_cast<int>(options.loss));
    m_inference->setCurrentIndex(static_cast<int>(options.architecture.inference));
    m_latent->setValue(options.architecture.latent);
    m_termDims->setValue(options.architecture.termDims);
    m_epochs->setValue(request.epochs.value_or(0));
    m_distortion->setValue(request.distortion.value_or(m_distortion->minimum()));
    m_twoPass->setChecked(options.twoPass);
    m_spread->setChecked(options.spread);
    m_seed->setValue(static_cast<int>(std::min<std::uint64_t>(options.seed, m_seed->maximum())));
    m_threads->setValue(options.hardware.threads);
    m_device->setCurrentIndex(static_cast<int>(options.hardware.device));
}

Architecture AdvancedDialog::architecture() const {
    return {static_cast<Network>(m_network->currentIndex()), m_latent->value(), m_termDims->value(),
            static_cast<Inference>(m_inference->currentIndex())};
}

TrainRequest AdvancedDialog::request() const {
    const auto [network, latent, termDims, inference] = architecture();
    return {.network = network,
            .loss = static_cast<Loss>(m_loss->currentIndex()),
            .latent = latent,
            .termDims = termDims,
            .inference = inference,
            .epochs = m_epochs->value() == 0 ? std::nullopt : std::optional(m_epochs->value()),
            .distortion = m_distortion->value() < 0 ? std::nullopt : std::optional(m_distortion->value()),
            .twoPass = m_twoPass->isChecked(),
            .spread = m_spread->isChecked(),
            .seed = static_cast<std::uint64_t>(m_seed->value()),
            .threads = m_threads->value(),
            .device = static_cast<Device>(m_device->currentIndex())};
}

} // namespace fuzzyscope
