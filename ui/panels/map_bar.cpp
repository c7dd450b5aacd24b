#include "ui/panels/map_bar.h"

#include "core/workflow/term_edits.h"
#include "ui/models/look.h"
#include "ui/panels/plane_dialog.h"
#include "ui/panels/widgets.h"
#include <QActionGroup>
#include <QHBoxLayout>

namespace fuzzyscope {

MapBar::MapBar(Scene& scene, QWidget* parent) : QWidget(parent), m_scene(scene), m_row(new QHBoxLayout(this)) {
    m_row->setContentsMargins({});
    m_row->setSpacing(2);
    addColourings();
    m_row->addWidget(menuButton("layers", tr("Layers"), tr("What the map draws beside its dots"),
                                [this](QMenu& menu) { fillLayers(menu); }));
    addPlaneButton();
    m_row->addStretch(1);
    addTools();
    m_row->addSpacing(8);
    addButton("zoomIn", "+", tr("Zoom in"), {QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")},
              [this] { Q_EMIT zoomed(1.5); });
    addButton("zoomOut", "−", tr("Zoom out"), {QKeySequence("Ctrl+-")}, [this] { Q_EMIT zoomed(1 / 1.5); });
    addButton("showAll", tr("Fit"), tr("Show the whole map"), {QKeySequence("Ctrl+0")}, [this] { Q_EMIT fitWanted(); });
    connect(&scene, &Scene::modelChanged, this, [this] { setEnabled(m_scene.map() != nullptr); });
}

QAction* MapBar::addButton(const char* name, const QString& text, const QString& meaning,
                           const QList<QKeySequence>& keys, const std::function<void()>& act) {
    auto* action = new QAction(text, this);
    action->setShortcuts(keys);
    action->setToolTip(tr("%1 (%2)").arg(meaning, keys[0].toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, act);
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setDefaultAction(action);
    button->setAccessibleName(meaning);
    button->setMinimumWidth(button->sizeHint().height());
    m_row->addWidget(button);
    return action;
}

void MapBar::addColourings() {
    QComboBox* box = narrowBox("colouring", tr("What the colours show"), 11);
    box->setMaximumWidth(13 * fontMetrics().height());
    box->setMaxVisibleItems(24);
    m_row->addWidget(box, 4);
    const auto follow = [this, box] {
        if (std::vector<NamedColouring> all = colouringsOf(m_scene.project()); all != m_colourings) {
            m_colourings = std::move(all);
            box->clear();
            for (const NamedColouring& named : m_colourings) {
                box->addItem(named.title);
                box->setItemData(box->count() - 1, plainTooltip(named.colouring.meaning()), Qt::ToolTipRole);
            }
        }
        box->setCurrentIndex(static_cast<int>(
            std::ranges::find(m_colourings, m_scene.colouring(), &NamedColouring::colouring) - m_colourings.begin()));
    };
    connect(&m_scene, &Scene::labellingChanged, this, follow);
    connect(&m_scene, &Scene::lookChanged, this, follow);
    connect(box, &QComboBox::activated, this,
            [this](int index) { m_scene.setColouring(m_colourings.at(index).colouring); });
}

void MapBar::addPlaneButton() {
    QToolButton* button = smallButton("plane", {}, tr("Choose which plane of the terms' dimensions the map shows"));
    m_row->addWidget(button);
    connect(button, &QToolButton::clicked, this, [this] {
        delete findChild<PlaneDialog*>();
        (new PlaneDialog(m_scene, this))->show();
    });
    connect(&m_scene, &Scene::mapChanged, this, [this, button] {
        button->setText(planeName(m_scene.plane()));
        button->setVisible(m_scene.map() != nullptr && m_scene.map()->terms.dimensions() > 2);
    });
}

void MapBar::addTools() {
    auto* tools = new QActionGroup(this);
    tools->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto addTool = [&](const char* name, const QString& text, const QString& meaning, const char* keys,
                             MapTool tool) {
        QAction* action = addButton(name, text, meaning, {QKeySequence(keys)}, [this, tools, tool, meaning] {
            const bool isOn = tools->checkedAction() != nullptr;
            if (isOn && (tool == MapTool::Draw || tool == MapTool::Pin))
                m_scene.setMoment(std::nullopt);
            if (isOn && tool == MapTool::Pin)
                m_scene.setPlane({});
            Q_EMIT m_scene.told(isOn ? meaning + '.' : QString());
            Q_EMIT toolChosen(isOn ? tool : MapTool::Pan);
        });
        action->setCheckable(true);
        tools->addAction(action);
    };
    addTool("lasso", tr("Lasso"), tr("Drag around samples to select them. So does Ctrl and a drag"), "Ctrl+L",
            MapTool::Lasso);
    addTool("box", tr("Box"), tr("Drag a box over samples to select them"), "Ctrl+B", MapTool::Box);
    addTool("draw", tr("Draw"), tr("Draw a route by hand"), "Ctrl+D", MapTool::Draw);
    addTool(
        "pin", tr("Pin"),
        tr("Drag a term's name or one of its handles, and training arranges the map around it. Right-click to unpin"),
        "Ctrl+T", MapTool::Pin);
}

void MapBar::fillLayers(QMenu& menu) {
    const auto addChange = [&](const QString& text, bool isOn, const std::function<void(MapLayers&)>& change) {
        QAction* action = menu.addAction(text, this, [this, change] {
            MapLayers layers = m_scene.layers();
            change(layers);
            m_scene.setLayers(layers);
        });
        action->setCheckable(true);
        action->setChecked(isOn);
        return action;
    };
    for (const auto& [text, layer] : {std::pair(tr("&Contours and names"), &MapLayers::terms),
                                      std::pair(tr("&Background of the winning class"), &MapLayers::territories),
                                      std::pair(tr("&Decoded pictures"), &MapLayers::decoded)})
        addChange(text, m_scene.layers().*layer, [own = layer](MapLayers& layers) { layers.*own = !(layers.*own); });
    menu.addSeparator();
    using enum MapLayers::Thumbnails;
    for (const auto& [text, when] :
         {std::pair(tr("Thumbnails when &zoomed in"), WhenZoomedIn), std::pair(tr("Thumbnails &always"), Always),
          std::pair(tr("&No thumbnails"), Never)})
        addChange(text, m_scene.layers().thumbnails == when,
                  [own = when](MapLayers& layers) { layers.thumbnails = own; });
    menu.addSeparator();
    menu.addAction(tr("&Unpin all terms"), this, [this] { m_scene.edit(unpinAll()); })
        ->setEnabled(!m_scene.vocabulary().pins().empty());
}

} // namespace fuzzyscope
