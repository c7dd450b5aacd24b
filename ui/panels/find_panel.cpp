#include "ui/panels/find_panel.h"

#include "ui/models/look.h"
#include "ui/models/shelves.h"
#include "ui/panels/gallery.h"
#include "ui/panels/widgets.h"
#include <QDoubleSpinBox>
#include <QHBoxLayout>

namespace fuzzyscope {

QString expressionHelp() {
    return FindPanel::tr("Terms joined by and, or, not, implies, very, somewhat and brackets. Put a name in double "
                         "quotes if it has one of those words.");
}

FindPanel::FindPanel(Scene& scene, QWidget* parent)
    : QWidget(parent), m_scene(scene),
      m_name(searchBox("findName", tr("File name"),
                       tr("Part of a file's name or of an id. With * or ?, a pattern for the whole name. (Ctrl+F)"))),
      m_where(searchBox("findWhere", tr("Membership, such as: 9 and not loop"), expressionHelp())),
      m_atLeast(new QDoubleSpinBox), m_class(narrowBox("findClass", tr("The given or spread class"))),
      m_state(narrowBox("findState", tr("What is known of the class"))),
      m_order(narrowBox("findOrder", tr("The order of the grid"))),
      m_only(checkBox("findOnly", tr("Filter the map"), tr("Hide all other samples on the map"))),
      m_count(plainLabel()),
      m_select(smallButton("findSelect", tr("Select them"), tr("Select all that were found, to label or export them"))),
      m_gallery(new Gallery(scene)) {
    setObjectName("find");
    m_count->setObjectName("findCount");
    m_atLeast->setObjectName("findAtLeast");
    m_atLeast->setAccessibleName(tr("The least truth"));
    m_atLeast->setToolTip(
        tr("How true the expression must be. Left on auto, it is half of the highest truth of any sample."));
    m_atLeast->setRange(0, 1);
    m_atLeast->setSingleStep(0.05);
    m_atLeast->setPrefix("≥ ");
    m_atLeast->setSpecialValueText(tr("≥ auto"));
    // In the order of their enums.
    m_state->addItems(
        {tr("Any label"), tr("Given"), tr("Not given"), tr("Spread"), tr("No class"), tr("Mispredicted")});
    m_order->addItems({tr("Natural order"), tr("Nearest to the selected"), tr("Most novel"), tr("Most doubtful"),
                       tr("Worst rebuilt")});
    layOut();

    for (const QLineEdit* box : {m_name, m_where})
        connect(box, &QLineEdit::textChanged, this, &FindPanel::find);
    for (const QComboBox* box : {m_class, m_state, m_order})
        connect(box, &QComboBox::activated, this, &FindPanel::find);
    connect(m_atLeast, &QDoubleSpinBox::valueChanged, this, &FindPanel::find);
    connect(m_only, &QCheckBox::toggled, this, &FindPanel::find);
    connect(m_select, &QToolButton::clicked, this, [this] { m_scene.setSelection(m_matches); });
    connect(&scene, &Scene::projectReplaced, this, &FindPanel::reset);
    connect(&scene, &Scene::labellingChanged, this, &FindPanel::listClasses);
    for (const auto change : {&Scene::classesChanged, &Scene::modelChanged})
        connect(&scene, change, this, &FindPanel::find);
    for (const auto change : {&StrangenessWatch::changed, &StrangenessWatch::progressed})
        connect(&scene.strangeness(), change, this, [this] {
            if (query().needsStrangeness())
                find();
        });
    // A click in the grid itself must not reorder it.
    connect(&scene, &Scene::selectionChanged, this, [this] {
        if (!m_scene.selection().empty() && (!m_gallery->hasFocus() || query().order != Order::Nearest))
            m_near = m_scene.selection()[0];
        if (query().order == Order::Nearest)
            find();
    });
    connect(&m_background, &Background::failed, this, &FindPanel::showProblem);
}

void FindPanel::layOut() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    const auto addRow = [&](std::initializer_list<std::pair<QWidget*, int>> widgets) {
        auto* row = new QHBoxLayout;
        for (const auto& [widget, stretch] : widgets)
            row->addWidget(widget, stretch);
        column->addLayout(row);
    };
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addRow({{m_name, 1}});
    addRow({{m_where, 1}, {m_atLeast, 0}});
    addRow({{m_class, 4}, {m_state, 4}, {m_order, 5}});
    addRow({{m_count, 1}, {m_only, 0}, {m_select, 0}});
    column->addWidget(m_gallery, 1);
}

void FindPanel::reset() {
    m_background.cancel();
    m_near.reset();
    m_matches.clear();
    m_only->setChecked(false);
    m_name->clear();
    m_where->clear();
    m_atLeast->setValue(0);
    for (QComboBox* box : {m_class, m_state, m_order})
        box->setCurrentIndex(0);
}

void FindPanel::findWhere(const QString& expression) {
    reset();
    m_where->setText(expression);
}

void FindPanel::focusName() {
    m_name->setFocus();
    m_name->selectAll();
}

void FindPanel::showEvent(QShowEvent* /*event*/) {
    find();
}

void FindPanel::listClasses() {
    const QVariant chosen = m_class->currentData();
    m_class->clear();
    m_class->addItem(tr("Any class"), noTerm);
    for (const int term : inReadingOrder(m_scene.vocabulary(), m_scene.vocabulary().classes()))
        m_class->addItem(termName(m_scene.vocabulary(), term), term);
    m_class->setCurrentIndex(std::max(m_class->findData(chosen), 0));
}

Query FindPanel::query() const {
    return {.name = m_name->text().trimmed().toStdString(),
            .where = m_where->text().trimmed().toStdString(),
            .atLeast = m_atLeast->value() > 0 ? std::optional(m_atLeast->value()) : std::nullopt,
            .inClass = m_class->currentIndex() > 0 ? m_class->currentData().toInt() : noTerm,
            .state = static_cast<LabelState>(m_state->currentIndex()),
            .order = static_cast<Order>(m_order->currentIndex()),
            .near = m_near.value_or(0)};
}

void FindPanel::find() {
    if (!m_only->isChecked())
        m_scene.setFilter(nullptr);
    if ((!isVisible() && !m_only->isChecked()) || m_scene.project().path.empty())
        return;
    const Query wanted = query();
    if (wanted.needsStrangeness())
        m_scene.strangeness().want();
    if (wanted.needsStrangeness() && !m_scene.strangeness().latest())
        return showProblem(m_scene.strangeness().excuse());
    if (wanted.order == Order::Nearest && !m_near)
        return showProblem(tr("Click a sample on the map to list those nearest to it."));
    m_background.request([this, wanted, project = m_scene.project(), strangeness = m_scene.strangeness().latest(),
                          classes = wanted.needsGuesses() ? m_scene.bestClasses() : std::vector<int>()] {
        return [this, wanted, findings = search(project, wanted, mostTiles, classes, strangeness.get())] {
            showFindings(wanted, findings);
        };
    });
}

void FindPanel::showFindings(const Query& query, Findings findings) {
    const std::array measures{tr("truth %1"), tr("distance %1"), tr("novelty %1"), tr("doubt %1"), tr("%1 nats")};
    m_matches = std::move(findings.matches);
    m_gallery->setSamples(findings.ranked, measures.at(static_cast<std::size_t>(query.order)));
    m_gallery->setEmptyText(tr("No sample meets all of that."));
    m_count->setText(tr("%L1 found").arg(m_matches.size()) +
                     (query.where.empty() ? QString() : tr(", ≥ %1").arg(findings.threshold, 0, 'g', 2)));
    m_select->setEnabled(!m_matches.empty());
    if (!m_only->isChecked() || !query.filters())
        return m_scene.setFilter(nullptr);
    auto passes = std::make_shared<std::vector<bool>>(m_scene.project().samples->count());
    for (const int sample : m_matches)
        (*passes)[sample] = true;
    m_scene.setFilter(std::move(passes));
}

void FindPanel::showProblem(const QString& text) {
    m_matches.clear();
    m_count->clear();
    m_select->setEnabled(false);
    m_gallery->setSamples({}, {});
    m_gallery->setEmptyText(text.left(1).toUpper() + text.mid(1));
}

} // namespace fuzzyscope
