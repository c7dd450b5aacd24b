#include "ui/panels/import_dialog.h"

#include "core/data/text_file.h"
#include "ui/models/look.h"
#include "ui/panels/import_form.h"
#include "ui/panels/widgets.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>

namespace fuzzyscope {

namespace {

constexpr int previewSide = 84;
constexpr int progressSteps = 1000;

} // namespace

ImportDialog::ImportDialog(const DataSource& source, std::filesystem::path project, std::optional<Recipe> recipe,
                           QWidget* parent)
    : QDialog(parent), m_project(std::move(project)), m_recipe(std::move(recipe)),
      m_form(new ImportForm(source, m_recipe.has_value())), m_pictures(new QListWidget), m_summary(plainLabel()),
      m_progress(new QProgressBar) {
    setWindowTitle(m_recipe ? tr("Add samples") : tr("New project"));
    const int line = fontMetrics().height();
    resize(QSize(68, 38) * line);
    m_form->setFixedWidth(23 * line);
    m_pictures->setObjectName("importPreview");
    m_pictures->setAccessibleName(tr("Some of the samples"));
    m_pictures->setViewMode(QListView::IconMode);
    m_pictures->setMovement(QListView::Static);
    m_pictures->setResizeMode(QListView::Adjust);
    m_pictures->setSelectionMode(QAbstractItemView::NoSelection);
    m_pictures->setIconSize({previewSide, previewSide});
    m_pictures->setGridSize({previewSide + 12, previewSide + line + 12});
    m_pictures->setTextElideMode(Qt::ElideMiddle);
    m_summary->setObjectName("importSummary");
    m_summary->setWordWrap(true);
    m_summary->setMinimumHeight(4 * line);
    m_summary->setAlignment(Qt::AlignTop);
    m_progress->setObjectName("importProgress");
    QSizePolicy keepsItsPlace = m_progress->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(keepsItsPlace);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(m_recipe ? tr("A&dd") : tr("&Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    if (std::error_code error; !m_recipe && is_regular_file(source.data, error) && looksLikeText(source.data)) {
        QPushButton* other = buttons->addButton(tr("Predict a column instead…"), QDialogButtonBox::ResetRole);
        other->setAutoDefault(false);
        connect(other, &QPushButton::clicked, this, [this] {
            reject();
            Q_EMIT regressionWanted();
        });
    }
    QLabel* heading = headingLabel(QString::fromStdString(source.data.string()));
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(line);
    grid->addWidget(heading, 0, 0, 1, 2);
    grid->addWidget(m_form, 1, 0);
    grid->addWidget(m_pictures, 1, 1);
    grid->addWidget(m_summary, 2, 0, 1, 2);
    grid->addWidget(m_progress, 3, 0, 1, 2);
    grid->addWidget(buttons, 4, 0, 1, 2);
    grid->setRowStretch(1, 1);

    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, &ImportDialog::preview);
    connect(m_form, &ImportForm::changed, this, [this] {
        nextJob();
        m_pause.start(200);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::import);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, this, [this] { nextJob(); });
    connect(&m_work, &Background::failed, this, &ImportDialog::showProblem);
    connect(
        this, &ImportDialog::progressed, this,
        [this](double fraction) {
            m_progress->setMaximum(fraction > 0 ? progressSteps : 0);
            m_progress->setValue(static_cast<int>(fraction * progressSteps));
        },
        Qt::QueuedConnection);
    m_summary->setText(tr("Reading…"));
    preview();
}

ImportDialog::~ImportDialog() {
    m_stop.request_stop();
}

Job ImportDialog::nextJob() {
    m_pause.stop();
    m_work.cancel();
    std::exchange(m_stop, {}).request_stop();
    m_import->setEnabled(false);
    m_progress->setRange(0, 0);
    m_progress->show();
    return readingJob(m_stop.get_token(), [this](double fraction) { Q_EMIT progressed(fraction, {}); });
}

void ImportDialog::preview() {
    m_work.request([this, source = m_form->source(), job = nextJob()] {
        return [this, found = previewImport(source, m_recipe ? &*m_recipe : nullptr, job)] { showPreview(found); };
    });
}

void ImportDialog::showPreview(const ImportPreview& preview) {
    m_form->adaptTo(preview);
    m_pictures->clear();
    for (int index = 0; index < countOf(preview.ids); ++index) {
        const QImage picture = pictureOf(preview.samples, index).scaled(previewSide, previewSide, Qt::KeepAspectRatio);
        const QString id = QString::fromStdString(preview.ids[index]);
        const QString name =
            preview.classes[index].empty() ? id.section('/', -1) : QString::fromStdString(preview.classes[index]);
        (new QListWidgetItem(QPixmap::fromImage(picture), name, m_pictures))->setToolTip(plainTooltip(id));
    }
    QStringList lines;
    for (const std::string& text : preview.lines)
        lines << QString::fromStdString(text);
    m_summary->setFont(font());
    m_summary->setText(lines.join('\n'));
    m_progress->hide();
    m_import->setEnabled(true);
    m_import->setDefault(true);
}

void ImportDialog::import() {
    m_form->setEnabled(false);
    m_work.request([this, source = m_form->source(), job = nextJob()] {
        return [this, report = (m_recipe ? addData : createProject)(m_project, source, job)] {
            m_report = report;
            accept();
        };
    });
}

void ImportDialog::showProblem(const QString& cause) {
    // An import that failed for lack of room can be tried again as it is.
    m_import->setEnabled(!m_form->isEnabled());
    m_form->setEnabled(true);
    m_progress->hide();
    QFont bold = font();
    bold.setBold(true);
    m_summary->setFont(bold);
    m_summary->setText(tr("Problem: %1").arg(cause));
}

} // namespace fuzzyscope
