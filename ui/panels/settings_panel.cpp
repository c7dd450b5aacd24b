#include "ui/panels/settings_panel.h"

#include "core/workflow/project_state.h"
#include "ui/panels/advanced_dialog.h"
#include "ui/panels/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace fuzzyscope {
namespace {

/// Shows 0.01 rather than 0.010000.
class KnobBox : public QDoubleSpinBox {
public:
    KnobBox(const char* name, double highest, double step) {
        setObjectName(name);
        setDecimals(6);
        setRange(0, highest);
        setSingleStep(step);
        setKeyboardTracking(false); // Typing 0.5 must not pass through 0.
    }

    QString textFromValue(double value) const override {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
    }
};

} // namespace

SettingsPanel::SettingsPanel(QWidget* parent)
    : QWidget(parent), m_preset(choiceBox<Preset>()), m_gamma(new KnobBox("gamma", 1000, 0.25)),
      m_beta(new KnobBox("beta", 1000, 0.25)), m_learningRate(new KnobBox("learningRate", 10, 0.002)),
      m_orientation(orientationBox()), m_advanced(new AdvancedDialog(this)) {
    m_preset->setObjectName("preset");
    auto* advancedButton = new QPushButton(tr("Ad&vanced…"));
    advancedButton->setObjectName("advanced");
    m_advancedButton = advancedButton;

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(headingLabel(tr("Training")));
    addField(*form, tr("&Preset"), m_preset,
             tr("fast takes seconds, best about a minute, and paper, the article's own recipe, up to hours."));
    addField(*form, tr("&Gamma"), m_gamma,
             tr("The weight of the fuzzy loss: how hard the labels pull samples to their terms. 0 gives a plain VAE, "
                "which ignores them."));
    addField(*form, tr("&Beta"), m_beta,
             tr("The weight of the KL loss: how hard the whole map is pulled towards a standard normal. More gives a "
                "smoother map and blurrier pictures."));
    addField(*form, tr("&Learning rate"), m_learningRate, tr("The size of an update, at the peak of the schedule."));
    QCheckBox* follows =
        checkBox("follows", tr("Retrain as I answer"),
                 tr("After new answers or pins, a short run in the background moves the map towards them."));
    follows->setChecked(true);
    connect(follows, &QCheckBox::toggled, this, &SettingsPanel::followingSet);
    form->addRow(follows);
    form->addRow(m_orientation);
    connect(m_orientation, &QCheckBox::clicked, this, &SettingsPanel::orientationSet);
    form->addRow(advancedButton);
    setRequest({});

    connect(advancedButton, &QPushButton::clicked, m_advanced, &QDialog::open);
    connect(m_advanced, &AdvancedDialog::architectureChanged, this, &SettingsPanel::architectureChanged);
    connect(m_preset, &QComboBox::activated, this, [this] {
        const TrainRequest old = request();
        setRequest({.preset = old.preset, .seed = old.seed, .threads = old.threads, .device = old.device});
    });
    for (const QDoubleSpinBox* box : {m_gamma, m_beta, m_learningRate})
        connect(box, &QDoubleSpinBox::valueChanged, this, [this] { Q_EMIT knobsTurned(knobs()); });
}

void SettingsPanel::setRequest(const TrainRequest& request, const TrainOptions* previous) {
    const TrainOptions options = resolveOptions(request, previous);
    m_preset->setCurrentIndex(static_cast<int>(options.preset));
    m_advanced->setOptions(options, request);
    const QSignalBlocker notTheUsersDoing(this);
    m_gamma->setValue(options.knobs.gamma);
    m_beta->setValue(options.knobs.beta);
    m_learningRate->setValue(options.knobs.learningRate);
}

void SettingsPanel::followRun(const Run* run) {
    setRequest(requestAfter(run), run == nullptr ? nullptr : &run->options);
}

TrainRequest SettingsPanel::request() const {
    TrainRequest request = m_advanced->request();
    request.preset = static_cast<Preset>(m_preset->currentIndex());
    request.gamma = m_gamma->value();
    request.beta = m_beta->value();
    request.learningRate = m_learningRate->value();
    return request;
}

Architecture SettingsPanel::architecture() const {
    return m_advanced->architecture();
}

Knobs SettingsPanel::knobs() const {
    return {m_gamma->value(), m_beta->value(), m_learningRate->value()};
}

void SettingsPanel::setOrientationMatters(std::optional<bool> matters) {
    m_orientation->setVisible(matters.has_value());
    m_orientation->setChecked(matters.value_or(true));
}

void SettingsPanel::setRunning(bool running) {
    m_orientation->setEnabled(!running);
    m_preset->setEnabled(!running);
    m_advancedButton->setEnabled(!running);
}

} // namespace fuzzyscope
