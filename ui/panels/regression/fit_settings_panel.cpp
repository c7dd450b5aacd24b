#include "ui/panels/regression/fit_settings_panel.h"

#include "core/regression/comparison.h"
#include "ui/panels/widgets.h"
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace fuzzyscope {

FitSettingsPanel::FitSettingsPanel(QWidget* parent)
    : QWidget(parent), m_preset(choiceBox<Preset>()), m_method(choiceBox<Method>()),
      m_injection(choiceBox<Injection>()), m_appendix(choiceBox<Appendix>()),
      m_epochs(wholeNumberBox("fitEpochs", 0, maxEpochs)),
      m_seed(wholeNumberBox("fitSeed", 0, std::numeric_limits<int>::max())),
      m_seeds(wholeNumberBox("seeds", 2, mostSeeds)), m_threads(wholeNumberBox("fitThreads", 1, maxThreads)),
      m_device(choiceBox<Device>()) {
    m_preset->setObjectName("fitPreset");
    m_method->setObjectName("method");
    m_injection->setObjectName("injection");
    auto* advanced = new QPushButton(tr("Ad&vanced…"));
    advanced->setObjectName("fitAdvanced");
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(headingLabel(tr("Training")));
    addField(*form, tr("&Preset"), m_preset,
             tr("fast takes a second or two, best tries several settings and averages them, and paper is the paper's "
                "own recipe."));
    addField(*form, tr("&Model"), m_method, tr("The CGAN, or one of the models that Compare sets it against."));
    addField(*form, tr("&Injection"), m_injection,
             tr("Where the fuzzy logic goes: which of the generator, which draws predictions, and the discriminator, "
                "which judges them, ends in a fuzzy head instead of a plain last layer."));
    form->addRow(advanced);
    connect(advanced, &QPushButton::clicked, makeAdvancedDialog(), &QDialog::open);
    for (const QComboBox* box : {m_preset, m_method, m_injection, m_appendix})
        connect(box, &QComboBox::currentIndexChanged, this, &FitSettingsPanel::kindChanged);
    for (const QSpinBox* box : m_head)
        connect(box, &QSpinBox::valueChanged, this, &FitSettingsPanel::kindChanged);
    connect(this, &FitSettingsPanel::kindChanged, this, [this] { m_injection->setEnabled(kind().hasGenerator()); });
    setKind({});
}

QDialog* FitSettingsPanel::makeAdvancedDialog() {
    auto* dialog = new QDialog(this);
    dialog->setWindowTitle(tr("Advanced settings"));
    auto* head = new QWidget;
    auto* lengths = new QHBoxLayout(head);
    lengths->setContentsMargins({});
    constexpr std::array names{"j", "k", "l", "m"};
    for (std::size_t part = 0; part < names.size(); ++part) {
        QSpinBox* box = m_head.at(part) = wholeNumberBox(names.at(part), 1, maxHeadPart);
        box->setPrefix(tr("%1 = ").arg(names.at(part)));
        box->setAccessibleName(names.at(part));
        lengths->addWidget(box);
    }
    head->setFocusProxy(m_head[0]);
    m_epochs->setSpecialValueText(tr("as the preset says"));
    m_seeds->setValue(usualSeeds);
    m_threads->setValue(allCores());
    auto* form = new QFormLayout(dialog);
    form->addRow(
        hintLabel(tr("These apply to the next run. Another fuzzy head or appendix makes it start a new model.")));
    addField(*form, tr("Fuzzy &head"), head,
             tr("The lengths of the truth vectors a, b, c and d. A shorter one is repeated."));
    addField(*form, tr("&Appendix"), m_appendix,
             tr("The data set whose settings the preset paper takes from the paper's appendix."));
    addField(*form, tr("&Epochs"), m_epochs, tr("Further passes over the rows. For trees, boosting rounds."));
    addField(*form, tr("&Seed"), m_seed, tr("The same seed gives the same model, with any number of threads."));
    addField(*form, tr("Seeds to co&mpare"), m_seeds, tr("How often Compare trains each model."));
    addField(*form, tr("&Threads"), m_threads, tr("A model's members, or a comparison's runs, train side by side."));
    addField(*form, tr("De&vice"), m_device,
             tr("cuda needs a GPU and a LibTorch that was built for it. For networks this small, cpu is quicker."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    return dialog;
}

void FitSettingsPanel::setKind(const ModelKind& kind) {
    m_preset->setCurrentIndex(static_cast<int>(kind.preset));
    m_method->setCurrentIndex(static_cast<int>(kind.method));
    m_injection->setCurrentIndex(static_cast<int>(kind.injection));
    m_appendix->setCurrentIndex(static_cast<int>(kind.appendix));
    for (std::size_t part = 0; part < m_head.size(); ++part)
        m_head.at(part)->setValue(kind.head.lengths.at(part));
}

ModelKind FitSettingsPanel::kind() const {
    ModelKind kind{static_cast<Preset>(m_preset->currentIndex()),
                   static_cast<Method>(m_method->currentIndex()),
                   static_cast<Injection>(m_injection->currentIndex()),
                   {},
                   static_cast<Appendix>(m_appendix->currentIndex())};
    std::ranges::transform(m_head, kind.head.lengths.begin(), &QSpinBox::value);
    return kind;
}

RegressionRequest FitSettingsPanel::request() const {
    const auto [preset, method, injection, head, appendix] = kind();
    return {false,
            preset,
            method,
            injection,
            head,
            appendix,
            m_epochs->value(),
            static_cast<std::uint64_t>(m_seed->value()),
            {static_cast<Device>(m_device->currentIndex()), m_threads->value()}};
}

int FitSettingsPanel::seeds() const {
    return m_seeds->value();
}

} // namespace fuzzyscope
