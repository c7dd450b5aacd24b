#include "ui/panels/regression/table_dialog.h"

#include "core/base/job.h"
#include "ui/panels/widgets.h"
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

namespace fuzzyscope {

namespace {

/// The hold-out chooser lists the two ways that need no column, and then a way by group for each column.
constexpr int firstGrouping = 2;

} // namespace

TableDialog::TableDialog(std::filesystem::path file, QWidget* parent)
    : QDialog(parent), m_file(std::move(file)), m_model(new DesignModel(this)), m_understood(hintLabel({})),
      m_choices(new QWidget), m_header(new QCheckBox(tr("The first row &names the columns"))), m_mark(new QComboBox),
      m_target(new QComboBox), m_key(new QComboBox), m_holdOut(new QComboBox), m_summary(plainLabel()) {
    setWindowTitle(tr("New regression"));
    resize(QSize(70, 42) * fontMetrics().height());
    for (const auto& [widget, name] :
         std::initializer_list<std::pair<QWidget*, const char*>>{{m_understood, "understood"},
                                                                 {m_header, "header"},
                                                                 {m_target, "target"},
                                                                 {m_key, "key"},
                                                                 {m_holdOut, "holdOut"},
                                                                 {m_summary, "summary"}})
        widget->setObjectName(name);
    for (QComboBox* box : {m_target, m_key, m_holdOut}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(30);
        connect(box, &QComboBox::activated, this, &TableDialog::takeChoices);
    }
    auto* form = new QFormLayout(m_choices);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    addField(*form, tr("&Predict"), m_target, tr("The target. It must hold numbers."));
    addField(*form, tr("&Hold rows out"), m_holdOut,
             tr("Held-out rows should differ from the training rows as the rows that you will predict do."));
    addField(*form, tr("&Key"), m_key, tr("The column that is copied into the predictions."));
    m_mark->addItems({tr("as it looks"), tr("point, as in 1,234.5"), tr("comma, as in 1.234,5")});
    m_mark->setMinimumWidth(m_key->sizeHint().width());
    addField(*form, tr("&Decimal mark"), m_mark, tr("For a file in which 1,234 could be either."));
    form->addRow(QString(), m_header);

    auto* view = new QTableView;
    view->setObjectName("preview");
    view->setAccessibleName(tr("Columns"));
    view->setModel(m_model);
    view->setSelectionMode(QAbstractItemView::NoSelection);
    view->setTabKeyNavigation(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    // Only the treatments wrap: the first rows are joined by spaces that do not break.
    const auto fitRows = [view] { view->resizeRowsToContents(); };
    connect(m_model, &DesignModel::dataChanged, view, fitRows);
    connect(view->horizontalHeader(), &QHeaderView::sectionResized, view, fitRows);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    view->horizontalHeader()->setStretchLastSection(true);
    for (const auto& [heading, lines] :
         {std::pair(DesignModel::Name, 11), {DesignModel::Category, 5}, {DesignModel::FirstCells, 19}})
        view->setColumnWidth(heading, lines * fontMetrics().height());
    m_summary->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_create = buttons->addButton(tr("Create and &train"), QDialogButtonBox::AcceptRole);
    m_create->setObjectName("create");
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    QPushButton* map = buttons->addButton(tr("&Map and label the rows instead…"), QDialogButtonBox::ResetRole);
    map->setObjectName("mapRows");
    map->setAutoDefault(false);
    connect(map, &QPushButton::clicked, this, [this] {
        reject();
        Q_EMIT mapWanted();
    });

    auto* column = new QVBoxLayout(this);
    column->addWidget(headingLabel(QString::fromStdString(m_file.filename().string())));
    column->addWidget(m_understood);
    column->addWidget(m_choices);
    column->addWidget(view, 1);
    column->addWidget(m_summary);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_header, &QCheckBox::clicked, this, &TableDialog::read);
    connect(m_mark, &QComboBox::activated, this, [this] { read(m_header->isChecked()); });
    connect(m_model, &DesignModel::designChanged, this, &TableDialog::judge);
    connect(&m_work, &Background::failed, this, &TableDialog::showProblem);
    connect(
        this, &TableDialog::rowsRead, this,
        [this](int rows) { m_understood->setText(tr("Reading… %L1 rows so far.").arg(rows)); }, Qt::QueuedConnection);
    read(std::nullopt);
}

TableDialog::~TableDialog() {
    m_reading.request_stop();
}

std::function<Study()> TableDialog::studyMaker() const {
    // Accepting needs the latest verdicts, so nothing reads the table any more, and it can be moved.
    return [table = m_table, design = m_model->design()] { return makeStudy(std::move(*table), design); };
}

void TableDialog::read(std::optional<bool> hasHeader) {
    m_work.cancel();
    m_table.reset();
    m_model->setTable(nullptr);
    m_choices->setEnabled(false);
    m_create->setEnabled(false);
    m_summary->clear();
    m_understood->setText(tr("Reading…"));
    const LayoutHints hints{.hasHeader = hasHeader,
                            .mark = m_mark->currentIndex() == 0
                                        ? std::nullopt
                                        : std::optional(static_cast<DecimalMark>(m_mark->currentIndex() - 1))};
    m_work.request([this, hints, stop = m_reading.get_token()] {
        const auto progressed = [&](int rows) {
            if (stop.stop_requested())
                throw Cancelled();
            Q_EMIT rowsRead(rows, {});
        };
        TableFile file = readTable(m_file, {.hints = hints, .progressed = progressed});
        return [this, table = std::make_shared<Table>(std::move(file.table)),
                understood = QString::fromStdString(file.understood)] {
            m_table = table;
            showTable(understood);
        };
    });
}

void TableDialog::showTable(const QString& understood) {
    m_understood->setText(
        tr("%L1 rows of %L2 columns: %3.").arg(m_table->rows()).arg(m_table->columns.size()).arg(understood));
    m_model->setTable(m_table);
    m_header->setChecked(m_table->hasHeader);
    for (QComboBox* box : {m_target, m_key, m_holdOut})
        box->clear();
    m_key->addItem(tr("an identifier, if there is one"));
    m_holdOut->addItems({tr("at random"), tr("by order: the last rows")});
    for (const Column& column : m_table->columns) {
        const QString name = QString::fromStdString(column.name);
        m_target->addItem(name);
        m_key->addItem(name);
        m_holdOut->addItem(tr("by group: %1").arg(name));
    }
    m_target->setCurrentIndex(m_model->design().columns.target);
    m_choices->setEnabled(true);
    m_target->setFocus();
    takeChoices();
}

void TableDialog::takeChoices() {
    m_model->changeDesign([&](Design& design) {
        const int way = m_holdOut->currentIndex();
        design.columns.target = m_target->currentIndex();
        design.columns.key = m_key->currentIndex() == 0 ? std::nullopt : std::optional(m_key->currentIndex() - 1);
        design.columns.group = way < firstGrouping ? std::nullopt : std::optional(way - firstGrouping);
        design.holdOut.kind = static_cast<HoldOut>(std::min(way, firstGrouping));
    });
}

void TableDialog::judge() {
    m_work.cancel();
    m_create->setEnabled(false);
    m_work.request([this, table = m_table, design = m_model->design()] {
        std::vector<ColumnVerdict> verdicts = verdictsFor(*table, design);
        std::string rows;
        std::string problem;
        try {
            rows = describeRows(partitionFor(*table, design, verdicts), design.holdOut.kind);
        } catch (const Error& error) {
            problem = error.what();
        }
        return [this, verdicts, rows, problem] {
            m_model->setVerdicts(verdicts);
            m_summary->setText(QString::fromStdString(rows + '.'));
            m_summary->setFont(font());
            m_create->setEnabled(problem.empty());
            m_create->setDefault(true);
            if (!problem.empty())
                showProblem(QString::fromStdString(problem));
        };
    });
}

void TableDialog::showProblem(const QString& cause) {
    if (!m_table)
        m_understood->setText(tr("The file could not be read."));
    QFont bold = font();
    bold.setBold(true);
    m_summary->setFont(bold);
    m_summary->setText(tr("Problem: %1").arg(cause));
}

} // namespace fuzzyscope
