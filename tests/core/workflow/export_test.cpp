#include "core/data/arrays/array_contents.h"
#include "core/project/safetensors.h"
#include "core/workflow/export/export_folder.h"
#include "core/workflow/export/folder_exports.h"
#include "core/workflow/export/label_export.h"
#include "core/workflow/importing.h"
#include "core/workflow/label_edits.h"
#include "core/workflow/project.h"
#include "core/workflow/term_edits.h"
#include "tests/support/formats.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fuzzyscope::testing {

class ExportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Project> m_project;

    const ProjectState& state() const { return m_project->state(); }

    QStringList filesIn(const char* folder) const {
        QStringList files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(m_scratch->path(folder)))
            if (entry.is_regular_file())
                files << entry.path().lexically_relative(m_scratch->path(folder)).c_str();
        files.sort();
        return files;
    }

private Q_SLOTS:
    /// Ids 0 to 19 are of the class =1+1, the next twenty of ../x, and the rest of <b>x</b>.
    void init() {
        m_scratch = std::make_unique<Scratch>();
        const std::filesystem::path folder = writeFolder(Bands(60), *m_scratch, "f");
        std::filesystem::rename(folder / "0/003.png", folder / "0/002.png");
        std::filesystem::rename(folder / "0", folder / "-a, \"b\" ");
        createProject(m_scratch->path("p"),
                      {folder, m_scratch->write("l", "id,label\n000.png,=1+1\n001.png,../x\n005.png,<b>x</b>\n")});
        m_project = std::make_unique<Project>(m_scratch->path("p"));
    }

    void writesTablesThatImportAgainUnchanged() {
        m_project->train(quickRequest(40), {});
        m_project->changeLabels(
            importLabels(m_scratch->write("l", "id,label,value\n004.png,../x,0.25\n007.png,,skip\n008.png,'=1+1,0\n")));
        const auto labelsOf = [](const ProjectState& project) {
            std::ostringstream out;
            writeLabels(spreadLabels(project, {}), out);
            return QByteArray(out.str().c_str());
        };
        createProject(m_scratch->path("q"), {m_scratch->path("f"), m_scratch->write("l", labelsOf(state()))});
        QCOMPARE(labelsOf(Project(m_scratch->path("q")).state()), labelsOf(state()));

        std::ostringstream table;
        writeSampleTable(state(), {}, table);
        const QStringList lines = QString(table.str().c_str()).split('\n');
        QCOMPARE(
            lines[0],
            "id,label,value,source,confidence,prediction,membership,novelty,x,y,class:../x,class:<b>x</b>,class:=1+1");
        QVERIFY2(lines[1].startsWith("\"'-a, \"\"b\"\" /000.png\",'=1+1,1,given,,'=1+1,0."), qPrintable(lines[1]));
        QVERIFY2(lines[30].contains(QRegularExpression("^1/028.png,../x,,inferred,[01][.0-9]*,../x,")),
                 qPrintable(lines[30]));
        QCOMPARE(readLabelFile(m_scratch->write("l", table.str().c_str()), state().origin->catalogue).size(), 3U);
    }

    void copiesImagesOnlyIntoItsOwnFolder() {
        const QStringList before = filesIn("");
        VERIFY_CONTAINS(exportImages(state(), m_scratch->path("deep/out"), ClassKind::Labels, {}, {2}).c_str(),
                        "57 of them is inferred");
        const QStringList files = filesIn("deep/out");
        QCOMPARE(QList<qsizetype>(
                     {files.filter("=1+1/").size(), files.filter("_._x/").size(), files.filter("_b_x__b_/").size()}),
                 QList<qsizetype>(3, 20));
        QCOMPARE(filesIn("").size(), before.size() + 60);
        QCOMPARE(contentsOf(m_scratch->path("deep/out/_._x/001.png")), contentsOf(m_scratch->path("f/1/001.png")));
        VERIFY_FAILS(exportImages(state(), m_scratch->path("deep/out"), ClassKind::Labels, {}, {}),
                     "nothing is overwritten");
        VERIFY_FAILS(exportImages(state(), m_scratch->path("f/sorted"), ClassKind::Labels, {}, {}),
                     "the folder of the originals");
        QCOMPARE(filesIn("deep/out"), files);

        exportImages(state(), m_scratch->path("some"), ClassKind::Given, std::vector{1, 20, 40}, {});
        QCOMPARE(filesIn("some"),
                 (QStringList{"_._x/001.png", "_unlabelled/-a, _b_ _002.png", "_unlabelled/2_002.png"}));
    }

    void neverCopiesAnotherFileInAnOriginalsPlace() {
        m_scratch->write("f/2/059.png", contentsOf(m_scratch->path("f/1/001.png")));
        VERIFY_CONTAINS(exportImages(state(), m_scratch->path("most"), ClassKind::Labels, {}, {}).c_str(),
                        "gone or changed: 2/059.png.");
        QCOMPARE(filesIn("most").size(), 59);
        remove_all(m_scratch->path("f/2"));
        VERIFY_FAILS(exportImages(state(), m_scratch->path("out"), ClassKind::Labels, {}, {}), "20 images have gone");
        QVERIFY(!exists(m_scratch->path("out")));
    }

    void writesTheImagesOfAnArrayAsPng() {
        const Bands bands(3);
        exportImages(Project(bands.writeProject(*m_scratch)).state(), m_scratch->path("out"), ClassKind::Labels, {},
                     {});
        QCOMPARE(readDataset({m_scratch->path("out")}).samples.images.pixels, bands.images.pixels);
    }

    void makesAnyNameSafeAndItsOwn() {
        for (const auto& [text, safe] :
             {std::pair("..", "__"), {"/etc", "_etc"}, {"a\\b:", "a_b_"}, {"NUL", "_NUL"}, {"", "_"}, {"猫", "猫"}})
            QCOMPARE(safeName(text), safe);
        QCOMPARE(safeName(QString("😀").repeated(300).toStdString()), QString("😀").repeated(50).toStdString());
        std::set<std::string> taken;
        QCOMPARE(claimName(taken, "a", ".png"), "a.png");
        QCOMPARE(claimName(taken, "A", ".png"), "A (2).png");
    }

    void writesTargetsAndMasks() {
        m_project->changeLabels(importLabels(m_scratch->write("l", "id,label,value\n006.png,=1+1,0.25\n")));
        m_project->changeLabels(deleteTerm(1));
        exportTargets(state(), m_scratch->path("out"));
        QCOMPARE(contentsOf(m_scratch->path("out/terms.csv")), "group,term\nclass,../x\nclass,'=1+1\n");
        const auto startOf = [&](const char* file) {
            const std::vector<float> values = vectorsIn(*openArray(m_scratch->path("out") / file), {}).values;
            return std::vector(values.begin(), values.begin() + 6);
        };
        QCOMPARE(startOf("targets.npy"), (std::vector<float>{0, 1, 0, 0, 0, 0.25}));
        QCOMPARE(startOf("masks.npy"), (std::vector<float>{1, 1, 0, 0, 0, 1}));
        QCOMPARE(contentsOf(m_scratch->path("out/masks.npy")).size(), 128 + 60 * 2 * 4);
    }

    void describesTheTermsAsTheModelReadsThem() {
        VERIFY_FAILS(exportModel(state(), m_scratch->path("out")), "no model yet");
        m_project->train(quickRequest(20), {});
        exportModel(state(), m_scratch->path("out"));
        QVERIFY(fromSafetensors(bytesOf(contentsOf(m_scratch->path("out/model.safetensors")))) ==
                state().model->checkpoint.weights);
        const QJsonObject json = QJsonDocument::fromJson(contentsOf(m_scratch->path("out/model.json"))).object();
        QCOMPARE(json["encoder"][0]["output"], QJsonArray({5, 4, 16}));
        QCOMPARE(json["terms"].toArray().size(), 3);
        for (const QJsonValue term : json["terms"].toArray()) {
            const auto entry = [&](int row, int column) { return term["covariance"][row][column].toDouble(); };
            const std::array point{static_cast<float>(term["centre"][0].toDouble() + 0.3),
                                   static_cast<float>(term["centre"][1].toDouble() - 0.4)};
            const double squared = (0.09 * entry(1, 1) + 0.24 * entry(0, 1) + 0.16 * entry(0, 0)) /
                                   (entry(0, 0) * entry(1, 1) - entry(0, 1) * entry(1, 0));
            VERIFY_NEAR(std::exp(-squared / 2), state().model->map.terms.membership(term["row"].toInt(), point), 1e-4);
        }
    }
};

FUZZYSCOPE_SUITE(ExportTest)

} // namespace fuzzyscope::testing

#include "export_test.moc"
