#include "ui/panels/term_chips.h"

#include "ui/models/look.h"
#include "ui/panels/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace fuzzyscope {
namespace {

constexpr int chipTermRole = Qt::UserRole;
constexpr int chipKeyRole = Qt::UserRole + 1;

class ChipPainter : public QStyledItemDelegate {
public:
    ChipPainter(const Vocabulary& vocabulary, QObject* parent)
        : QStyledItemDelegate(parent), m_vocabulary(vocabulary) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int line = option.fontMetrics.height();
        return {std::clamp(option.fontMetrics.horizontalAdvance(textOf(index)) + 20, 2 * line + 4, 10 * line),
                line + 11};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setOpacity(option.state.testFlag(QStyle::State_MouseOver) ? 0.8 : 1);
        drawBadge(*painter, option.rect.adjusted(2, 2, -2, -2), textOf(index),
                  termColour(m_vocabulary, index.data(chipTermRole).toInt(), option.palette), true, option.palette);
        painter->restore();
    }

private:
    static QString textOf(const QModelIndex& index) {
        const QString key = index.data(chipKeyRole).toString();
        const QString name = index.data().toString();
        return key.isEmpty() || key == name ? name : QString("[%1] %2").arg(key, name);
    }

    const Vocabulary& m_vocabulary;
};

} // namespace

TermChips::TermChips(const Scene& scene, QWidget* parent) : QListWidget(parent), m_scene(scene) {
    setObjectName("chips");
    setAccessibleName(tr("Terms to answer with"));
    setItemDelegate(new ChipPainter(m_vocabulary, this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&scene, &Scene::labellingChanged, this, [this] {
        if (m_vocabulary == m_scene.vocabulary())
            return;
        m_vocabulary = m_scene.vocabulary();
        assignKeys();
        fill();
    });
}

void TermChips::assignKeys() {
    // A key that begins another name is left free for typing that name.
    const std::vector<int> terms = m_vocabulary.termsInUse();
    const auto beginners = [&](const QString& key) {
        return std::ranges::count_if(terms, [&](int term) { return termName(m_vocabulary, term).startsWith(key); });
    };
    m_keys.clear();
    for (const int term : m_vocabulary.classes()) {
        const QString name = termName(m_vocabulary, term);
        // Like its colour, a class's number stays when others come and go.
        const int shade = m_vocabulary.terms[term].shade;
        if (name.size() == 1 && beginners(name) == 1)
            m_keys[term] = name;
        else if (const QString digit = QString::number((shade + 1) % 10);
                 shade < 10 && !name[0].isDigit() && beginners(digit) == 0)
            m_keys[term] = digit;
    }
}

void TermChips::filter(const QString& text, bool classesOnly) {
    m_filter = text;
    m_classesOnly = classesOnly;
    fill();
}

void TermChips::fill() {
    std::vector<int> terms =
        inReadingOrder(m_vocabulary, m_classesOnly ? m_vocabulary.classes() : m_vocabulary.termsInUse());
    std::erase_if(terms,
                  [&](int term) { return !termName(m_vocabulary, term).contains(m_filter, Qt::CaseInsensitive); });
    std::stable_partition(terms.begin(), terms.end(), [&](int term) {
        return termName(m_vocabulary, term).startsWith(m_filter, Qt::CaseInsensitive);
    });
    clear();
    for (const int term : terms) {
        auto* item = new QListWidgetItem(termName(m_vocabulary, term), this);
        item->setData(chipTermRole, term);
        item->setData(chipKeyRole, m_keys.value(term));
        item->setToolTip(plainTooltip(
            tr("Click: it is %1\nRight-click: it is not\nShift+click: only this, the rest unknown").arg(item->text())));
    }
}

void TermChips::mousePressEvent(QMouseEvent* event) {
    if (const QListWidgetItem* item = itemAt(event->position().toPoint()))
        Q_EMIT chosen(item->data(chipTermRole).toInt(), event->button(), event->modifiers());
}

void TermChips::updateGeometries() {
    // Its height stays while a name is being typed, or the grid above would jump.
    constexpr int mostRows = 3;
    const int row = fontMetrics().height() + 11;
    if (m_filter.isEmpty())
        setFixedHeight(std::clamp(contentsSize().height() + 1, row + 1, mostRows * row + 1));
    QListWidget::updateGeometries();
}

} // namespace fuzzyscope
