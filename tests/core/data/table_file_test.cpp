#include "core/data/column_matching.h"
#include "core/data/table_samples.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <random>

namespace fuzzyscope::testing {

class TableFileTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    Table read(const QByteArray& bytes, const LayoutHints& hints = {}) const {
        return readTable(m_scratch.write("t.csv", bytes), {hints}).table;
    }

    /// "name=cell,cell;name=...", with text in quotes.
    static QString shown(const Table& table) {
        QStringList columns;
        for (const Column& column : table.columns) {
            QStringList cells;
            for (const double value : column.values)
                cells << QString(column.isText && !std::isnan(value) ? "'%1'" : "%1").arg(column.text(value).c_str());
            columns << QString::fromStdString(column.name) + '=' + cells.join(',');
        }
        return columns.join(';');
    }

private Q_SLOTS:
    void readsAFileAsPeopleSaveIt_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        add("clean", "a,kind,y\n1.5,x y,-2\n,z,1000\n3,z,0.25\n");
        add("no last line feed, and Windows", "\xEF\xBB\xBF"
                                              "a,kind,y\r\n1.5,x y,-2\r\nNA,z,1e3\r\n3,z,.25");
        add("old Mac", "a,kind,y\r1.5,x y,-2\r?,z,+1000\r3,z,0.25\r");
        add("semicolons and decimal commas", "a;kind;y\n1,5;x y;-2\n;z;1.000,0\n3;z;0,25\n");
        add("quoted decimal commas", "a,kind,y\n\"1,5\",x y,-2\n,z,1000\n3,z,\"0,25\"\n");
        add("thousands and units", "a,kind,y\n1.5%,x y,-$2\n#N/A,z,\"$1,000.00\"\n3%,z,$0.25\n");
        add("accountants' losses", "a,kind,y\n1.5,x y,($2.00)\n,z,1000\n3,z,0.25\n");
        add("a trailing minus", "a,kind,y\n1.5,x y,2-\n,z,1000\n3,z,0.25\n");
        add("a unit in each cell", "a,kind,y\n1.5 m2,x y,-2\n,z,1000\n3 m2,z,0.25\n");
        add("a footer", "a,kind,y\n1.5,x y,-2\n,z,1000\n3,z,0.25\n\nSource: our own\n");
        add("tabs", "a\tkind\ty\n1.5\tx y\t-2\n\tz\t1000\n3\tz\t0.25\n");
        add("spaces", "  a   kind\t y\n 1.5 \"x y\"  -2\n nan z 1000 \n3 z 0.25\n");
        add("spaces after commas", "a, kind, y\n1.5, x y, -2\n, z, 1000\n3, z, 0.25\n");
        add("a title and empty rows",
            "Sales, by region, 2026 and 2027, final\n\na,kind,y\n,,\n1.5,x y,-2\n\n,z,1000\n3,z,0.25\n,,\n");
        add("a padded title", "Sales;;\na;kind;y\n1.5;x y;-2\n;z;1000\n3;z;0.25\n");
        add("Excel's hint", "sep=;\na;kind;y\n1.5;x y;-2\n;z;1000\n3;z;0.25\n");
        add("units", "a,kind,y\n(m),,[s]\n1.5,x y,-2\n,z,1000\n3,z,0.25\n");
        add("bare units", "a,kind,y\nm2,,$\n1.5,x y,-2\n,z,1000\n3,z,0.25\n");
        add("comments", "# made today\n# a,kind,y\n1.5,x y,-2\n# a note\n,z,1000\n3,z,0.25\n");
        add("a repeated header", "a,kind,y\n1.5,x y,-2\n,z,1000\n3,z,0.25\na,kind,y\n");
        add("ARFF", "% a note\n@RELATION r\n@attribute 'a' REAL\n@ATTRIBUTE kind {z,'x y'}\n@attribute y "
                    "numeric\n\n@data\n1.5,'x y',-2\n% more\n?, \"z\", 1000 % so\n{0 3, 2 0.25}\n");
        add("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                          QString("a\tkind\ty\r\n1.5\tx y\t-2\r\n\tz\t1000\r\n3\tz\t0.25\r\n")));
    }

    void readsAFileAsPeopleSaveIt() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(shown(read(bytes)), "a=1.5,,3;kind='x y','z','z';y=-2,1000,0.25");
    }

    void tellsAHeaderFromARow() {
        QCOMPARE(shown(read("1 2\n3 4\n")), "column 1=1,3;column 2=2,4");
        QCOMPARE(shown(read("1,5;2\n3,5;4\n")), "column 1=1.5,3.5;column 2=2,4");
        QCOMPARE(shown(read("1,5 2,5\n3,5 4,5\n")), "column 1=1.5,3.5;column 2=2.5,4.5");
        QCOMPARE(shown(read("M 1\nF 2\nM 3\n")), "column 1='M','F','M';column 2=1,2,3");
        QCOMPARE(shown(read("Some title\n1,2\n3,4\n")), "column 1=1,3;column 2=2,4");
        QCOMPARE(shown(read("a,b\nNA,NA\n1,2\n3,4\n")), "a=,1,3;b=,2,4");
        QCOMPARE(shown(read("a,A,a,\n1,2,3,4\n")), "a=1;A=2;a (2)=3;column 4=4");
        QCOMPARE(shown(read("0,1,2\n5,6,7\n")), "0=5;1=6;2=7");
        QCOMPARE(shown(read("\"a\" \"b\"\n\"r\" 1 2\n\"s\" 3 4\n")), "column 1='r','s';a=1,3;b=2,4");
        QCOMPARE(shown(read("y,2020,2021\n1,2,3\n4,5,6\n", {.likelyNames = {"Y"}})), "y=1,4;2020=2,5;2021=3,6");
        QCOMPARE(shown(read("7,8\n1,2\n", {true})), "7=1;8=2");
        QCOMPARE(
            read("size\n" + QByteArray("1,5\n").repeated(500), {.likelyNames = {"Size"}}).columns.at(0).values.at(0),
            1.5);
        QCOMPARE(shown(read("a,b\nc,d\n", {false})), "column 1='a','c';column 2='b','d'");
    }

    void keepsTextAndIdentifiersAsTheyAre() {
        QCOMPARE(
            shown(read(
                "id,big,text,y\n007,12345678901234567891,5\" pipe,1\n010,12345678901234567892,\"a,\n\"\"b\"\"\",2\n")),
            "id='007','010';big='12345678901234567891','12345678901234567892';text='5\" pipe','a,\n\"b\"';y=1,2");
    }

    void takesAFewTextsForSlipsAndManyForCategories() {
        const Column slip = read("x,y\noops,1\n" + QByteArray("2,3\n").repeated(20)).columns[0];
        QVERIFY(!slip.isText && slip.strays == (Strays{1, 2, "oops"}) && std::isnan(slip.values[0]) &&
                slip.values.size() == 21);
        // The texts only begin after the lines that are sampled.
        const Column late =
            read("x,y\n" + QByteArray("1.50,3\n").repeated(1500) + QByteArray("A,3\n").repeated(500)).columns[0];
        QCOMPARE(late.levels, (std::vector<std::string>{"1.50", "A"}));
    }

    void tellsThousandsFromDecimals() {
        const auto second = [&](const QByteArray& cells, const LayoutHints& hints = {}) {
            return read("a;y\n1;" + QByteArray(cells).replace(" ", "\n2;") + '\n', hints).columns.at(1);
        };
        QCOMPARE(second("1.212 763 2.001 3.500 4.444 5.555").values[0], 1212);
        QCOMPARE(second("1,212 763 2,001 3,500 4,444 5,555").values[0], 1212);
        QCOMPARE(second("$1,838 $2,000").values[0], 1838);
        QCOMPARE(second("1.212 763 2.001 3.5 4.444 5.555").values[0], 1.212);
        QCOMPARE(second("32.670 31.000").remark, "31.000 is read as 31; choose the decimal mark if that is wrong");
        QCOMPARE(second("32.670 31.000", {.mark = DecimalMark::Comma}).values[0], 32670);
        const Table known = read("a,y\n900,1\n2000,2\n");
        QCOMPARE(readTableLike(m_scratch.write("new.csv", "a;y\n1.500;\n"), known, {Need::Required, Need::Ignored}, 1)
                     .columns[0]
                     .values[0],
                 1500);
    }

    void readsDatesAsYears() {
        QCOMPARE(shown(read("when;y\n2024-07-02;1\n1.1.2025;2\n2023-07-02T12:00:00Z;3\n")),
                 "when=2024.5,2025,2023.5;y=1,2,3");
        QVERIFY(!yearIn("01/02/2024") && !yearIn("2023-02-30"));
    }

    void neverDropsAFirstRowForItsTexts() {
        const QByteArray text = "area,rooms,region\nlarge,three,North\n" + QByteArray("1,2,North\n").repeated(20);
        for (const LayoutHints& hints : {LayoutHints{}, {.likelyNames = {"area"}}})
            QVERIFY(read(text, hints).rows() == 21 && read(text, hints).columns[0].name == "area");
        QCOMPARE(shown(read("land,2019,2020,2021\na,1,2,4\nb,4,5,7\n")), "land='a','b';2019=1,4;2020=2,5;2021=4,7");
        VERIFY_FAILS(read("a,b\n1,2\nsome words\n3,4\n5,6\n"), "line 3: the row has 1 cell");
    }

    void leavesOutARowOfTotals() {
        const QByteArray rows = "name,a,y\n" + QByteArray("n,1.25,3\nm,2,-1\n").repeated(4);
        for (const char* totals : {"Total,13,8\n", ",,8\n"}) {
            const TableFile file = readTable(m_scratch.write("t.csv", rows + totals));
            QCOMPARE(shown(file.table), shown(read(rows)));
            QCOMPARE(countOf(file.table.columns[0].levels), 2);
            VERIFY_CONTAINS(file.understood.c_str(), "totals");
        }
        QCOMPARE(read(rows + "n,2,8\n").rows(), 9);
    }

    void namesTheLineThatIsWrong() {
        VERIFY_FAILS(read("a,b,c\n1,2,3\n\n4,5\n6,7,8\n"), "line 4: the row has 2 cells, but the table has 3");
        VERIFY_FAILS(read("a,b,c\n1,2\n4,5,6\n6,7,8\n1,1,1\n"), "line 2: the row has 2 cells");
        VERIFY_FAILS(read("a,b,c\n1,2,3\n4,5,6,7\n6,7,8\n"), "line 3: the row has 4 cells");
        VERIFY_FAILS(read("a,b,c,d\n1,2,3\n4,5,6\n6,7,8\n"), "line 1: the header has 4 names");
        VERIFY_FAILS(read("a,b\n1.5,2,3\n4.5,5,6\n6.5,7,8\n"), "line 1: the header has 2 names");
        VERIFY_FAILS(read("a,b\n1,2\n3,\"4\n5,6\n"), "line 3: a quotation mark");
        VERIFY_FAILS(read("@relation r\n@attribute a relational\n@data\n"), "line 2: the attribute 'a'");
        VERIFY_FAILS(read("@relation r\n@attribute a real\n@data\n{7 1}\n"), "line 4: a sparse row");
        VERIFY_FAILS(read("\n\n"), "is empty");
        VERIFY_FAILS(read("a,b\n", {true}), "no rows");
        VERIFY_FAILS(read("a,b\n1,\xFF\n"), "not UTF-8");
        VERIFY_FAILS(read(QByteArray("1,").repeated(maxTableColumns) + "1\n"), "the limit is 16384");
    }

    void readsAcrossItsBlocks() {
        // With 13 bytes to a row, blocks end within letters of several bytes and between the halves of a line's end.
        const Table table =
            readTable(m_scratch.writeGzipped("big.gz", "x,t\r\n" + QByteArray("1.25,\"€ü\"\r\n").repeated(400'000)))
                .table;
        QCOMPARE(table.rows(), 400'000);
        QCOMPARE(table.columns[0].extremes(), std::pair(1.25, 1.25));
        QCOMPARE(table.columns[1].levels, std::vector<std::string>{"€ü"});
    }

    void readsOrRefusesAnyDamage() {
        std::mt19937 random(1);
        const std::array<QByteArray, 2> sound{
            "Title\nid;a b;y\n1;\"x;y\";1,5\n2;z;2\n3;;4\n",
            "@relation r\n@attribute a {x,'y z'}\n@attribute b real\n@data\n'y z',1\n{1 2}\n?,?\n"};
        const QByteArray letters = "\n\"',;{} \t#%@\\?1a";
        for (int trial = 0; trial < 3000; ++trial) {
            QByteArray bytes = sound.at(trial % 2);
            for (int change = 0; change <= trial % 5; ++change)
                bytes.replace(static_cast<qsizetype>(random() % bytes.size()), static_cast<qsizetype>(random() % 4),
                              letters.sliced(static_cast<qsizetype>(random() % letters.size()), 1));
            Table table;
            const QString failure = failureOf([&] { table = read(bytes); });
            QVERIFY2(failure.isEmpty() ? table.rows() > 0 : failure.contains("t.csv"), bytes.constData());
            for (const Column& column : table.columns)
                QCOMPARE(countOf(column.values), table.rows());
        }
    }

    void matchesColumnsByNameOrElseByPlace() {
        const Table known = read("id,Size,kind,y\nk1,1,Red,5\nk2,2,3,6\nk3,2,Red,6\n");
        const std::vector needs{Need::AsText, Need::Required, Need::Required, Need::Ignored};
        const auto like = [&](const QByteArray& bytes) {
            return shown(readTableLike(m_scratch.write("new.csv", bytes), known, needs, 3));
        };
        QCOMPARE(like("KIND;extra;y;size;ID\nred;1;what;2,5;07\n3,0;1;;4;08\n"),
                 "id='07','08';Size=2.5,4;kind='Red','3';y=");
        QCOMPARE(like("kind,Size\nblue,1\n"), "id=;Size=1;kind='blue';y=");
        QCOMPARE(like("k,1,Red,9\n"), "id='k';Size=1;kind='Red';y=");
        QCOMPARE(like("k,1,Red\n"), "id='k';Size=1;kind='Red';y=");
        QCOMPARE(like("1,Red\n"), "id=;Size=1;kind='Red';y=");
        VERIFY_FAILS(like("kind,width\nblue,1\n"), "lacks the column 'Size'");
        VERIFY_FAILS(like("kind,size\nblue,big\n"), "line 2: the column 'Size' must hold numbers");
        VERIFY_FAILS(like("1,2,3,4,5\n"), "has 5 columns");
        QCOMPARE(findColumn({"a", "3", "b"}, "3", "f"), 1);
        QCOMPARE(findColumn({"a", "3", "b"}, "1", "f"), 0);
        QCOMPARE(placesByName({"area", "House ID"}, {"house_id"}), std::vector{1});
        QCOMPARE(placesByName({"a b", "a_b", "_a b"}, {"a_b", "a b"}), (std::vector{1, 0}));
        VERIFY_FAILS(findColumn({"a", "b"}, "3", "f"), "f has no column '3'; its 2 columns are a, b");
    }
};

FUZZYSCOPE_SUITE(TableFileTest)

} // namespace fuzzyscope::testing

#include "table_file_test.moc"
