#include "core/data/csv.h"
#include "core/data/term_names.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace fuzzyscope::testing {

class LabelFileTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Vocabulary m_vocabulary;

    std::vector<Answer> read(const QByteArray& text) {
        return bindToTerms(readLabelFile(m_scratch.write("labels.csv", text), Catalogue::ofRows(20)), m_vocabulary);
    }

    QStringList termNames() const {
        QStringList names;
        for (const Term& term : m_vocabulary.terms)
            names << QString::fromStdString(m_vocabulary.groups[term.group].name + ':' + term.name);
        return names;
    }

private Q_SLOTS:
    void init() { m_vocabulary = {}; }

    void readsEveryKindOfRow() {
        using enum AnswerKind;
        const std::vector<Answer> expected{{0, Yes, 0},          {1, Degree, 0},    {2, Degree, 1, 0},
                                           {3, Degree, 1, 0.25}, {4, Skip, noTerm}, {5, Clear, noTerm},
                                           {8, Yes, 1}};
        QVERIFY(read("id,label,value,scope,source\n0,cat\n1,cat,,term\n2,dog,0\n3,dog,0.25\n4,,skip\n5,emu,clear\n"
                     "6,fox,,,inferred\n7,\n8,dog,1,group,given\n") == expected);
        QCOMPARE(termNames(), (QStringList{"class:cat", "class:dog"}));
    }

    void readsFilesAsPeopleSaveThem_data() {
        const QString clean = "id,label,value\n1,été,\n2,10,0.5\n";
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("Excel") << "\xEF\xBB\xBF" + QString(clean).replace("\n", "\r\n").toUtf8();
        QTest::newRow("old Mac") << QString(clean).replace("\n", "\r").toUtf8();
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder("UTF-16LE", QStringEncoder::Flag::WriteBom)(clean));
        QTest::newRow("semicolons") << QByteArray("sep=;\nid;label;value\n1;été;\n2;10;0,5");
        QTest::newRow("tabs") << QByteArray("id\tlabel\tvalue\n1\tété\t\n2\t10\t0.5\n");
        QTest::newRow("title and gaps") << QByteArray(
            "My 5\" labels, final\n\nid,label,value\n\n1,été\n,,\n2,10,0.5\n\n");
        QTest::newRow("case and spaces") << QByteArray(" ID , Label ,VALUE,,\n 1 , été ,\n2, 10 , .5,,\n");
        QTest::newRow("pandas") << QByteArray(",label,id,value\n0,\"été\",1.0,\n1,10.0,2.0,0.5\n");
    }

    void readsFilesAsPeopleSaveThem() {
        QFETCH(QByteArray, text);
        QVERIFY(read(text) == (std::vector<Answer>{{1, AnswerKind::Yes, 1}, {2, AnswerKind::Degree, 0, 0.5}}));
        QCOMPARE(termNames(), (QStringList{"class:10", "class:été"}));
    }

    void namesTheLineOfABadRow() {
        VERIFY_FAILS(read("id,label\n1,a\n\n20,a\n"), "line 4: no sample has the id '20'");
        VERIFY_FAILS(read("title\nid,label\n1,\"two\nlines\"\n1.5,a\n"), "line 5: no sample has the id '1.5'");
        VERIFY_FAILS(read("id,label,value\n1,a,2\n"), "line 2: value is '2'");
        VERIFY_FAILS(read("id,label,value\n1,a,nan\n"), "line 2: value is 'nan'");
        VERIFY_FAILS(read("id,label,value\n1,,1\n"), "line 2: the row has a value but no label");
        VERIFY_FAILS(read("id,label,scope\n1,a,all\n"), "line 2: scope is 'all'");
        VERIFY_FAILS(read("id,label\n1,a,b\n"), "line 2: the row has 3 cells");
        VERIFY_FAILS(read("id,label\n1,a\n2\n"), "line 3: the row ends before its label");
        VERIFY_FAILS(read("id,label\n1,a\n2,\"b\n3,c\n"), "line 3: a quotation mark");
        VERIFY_FAILS(read("id,label\n1,\x1B[1ma\n"), "line 2: the label holds a control character");
        VERIFY_FAILS(read("1,a\n"), "lacks the header line id,label");
        VERIFY_FAILS(read("id,label\n1,\xE9t\xE9s\n"), "not UTF-8");
        VERIFY_FAILS(read(idxFile({2}, "ab")), "has 2 labels, but there are 20 samples");
    }

    void createsTermsInTheirNaturalOrder() {
        read("id,label\n0,b\n1,10\n2,9\n3,Cat\n4,cat\n5,B\n6,ｃａｔ\n");
        QCOMPARE(termNames(), (QStringList{"class:9", "class:10", "class:B", "class:b", "class:Cat"}));
    }

    void tellsTagsFromExclusiveGroups() {
        read("id,label,group\n0,a,\n0,red,colour\n1,blue,Colour\n0,bold,style\n0,faint,style\n2,red,\n");
        QCOMPARE(termNames(), (QStringList{"colour:blue", "colour:red", "style:bold", "style:faint", "class:a"}));
        QVERIFY(m_vocabulary.groups == (std::vector<Group>{{"class", true}, {"colour", true}, {"style", false}}));
        read("id,label,group\n0,red,style\n");
        VERIFY_FAILS(read("id,label\n0,red\n"), "in several groups");
    }

    void keepsTextAsTextThroughCsv() {
        QCOMPARE(csvCell("=1+1"), "'=1+1");
        QCOMPARE(csvCell("a,\"b\""), "\"a,\"\"b\"\"\"");
        for (const std::string name :
             {"=1+1", "'=1", "-3", "@x", "'quoted'", "a;b", "x\"y", "<b>x</b>", "'); DROP--"}) {
            const int term = read("id,label\n0," + QByteArray::fromStdString(csvCell(name)) + '\n').at(0).term;
            QCOMPARE(m_vocabulary.terms[term].name, name);
        }
    }
};

FUZZYSCOPE_SUITE(LabelFileTest)

} // namespace fuzzyscope::testing

#include "label_file_test.moc"
