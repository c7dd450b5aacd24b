#include "core/project/project_file.h"

#include "core/base/error.h"

#include <QFile>
#include <QScopeGuard>
#include <QUuid>

namespace fuzzyscope {

namespace {

constexpr std::int64_t applicationId = 0x465A5343; // "FZSC"

// docs/formats.md describes these tables. A change needs a new formatVersion and a migration.
constexpr const char* imageSchema = R"(
CREATE TABLE image_sets (
    role TEXT PRIMARY KEY, count INTEGER NOT NULL,
    height INTEGER NOT NULL, width INTEGER NOT NULL, channels INTEGER NOT NULL, low REAL NOT NULL, high REAL NOT NULL);
CREATE TABLE image_blocks (role TEXT NOT NULL, first INTEGER NOT NULL, pixels BLOB NOT NULL, PRIMARY KEY (role, first));
CREATE TABLE test_classes (sample INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE true_classes (sample INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE term_groups (
    step INTEGER NOT NULL, id INTEGER NOT NULL, name TEXT NOT NULL, is_exclusive INTEGER NOT NULL,
    is_deleted INTEGER NOT NULL, PRIMARY KEY (step, id));
CREATE TABLE terms (
    step INTEGER NOT NULL, id INTEGER NOT NULL, name TEXT NOT NULL, term_group INTEGER NOT NULL, successor INTEGER,
    first_name TEXT NOT NULL, shade INTEGER NOT NULL, colour INTEGER, answers_before_merge INTEGER NOT NULL,
    PRIMARY KEY (step, id));
CREATE TABLE implications (
    step INTEGER NOT NULL, term INTEGER NOT NULL, implied INTEGER NOT NULL, PRIMARY KEY (step, term, implied));
CREATE TABLE steps (
    id INTEGER PRIMARY KEY, description TEXT NOT NULL, changes_terms INTEGER NOT NULL, is_undone INTEGER NOT NULL);
CREATE TABLE answers (
    id INTEGER PRIMARY KEY, step INTEGER NOT NULL, sample INTEGER NOT NULL, kind TEXT NOT NULL, term INTEGER,
    value REAL NOT NULL);
CREATE TABLE label_revision (revision INTEGER NOT NULL);
CREATE TABLE survey (method INTEGER NOT NULL, links BLOB NOT NULL, seats BLOB NOT NULL);
CREATE TABLE checkpoints (run INTEGER PRIMARY KEY, steps INTEGER NOT NULL, weights BLOB NOT NULL);
CREATE TABLE maps (run INTEGER PRIMARY KEY, settled INTEGER NOT NULL, positions BLOB NOT NULL);
CREATE TABLE run_in_use (run INTEGER NOT NULL);
CREATE TABLE runs (
    id INTEGER PRIMARY KEY, parent INTEGER, options TEXT NOT NULL, retuned INTEGER NOT NULL,
    outcome TEXT NOT NULL, epochs REAL NOT NULL, seconds REAL NOT NULL,
    test_reconstruction REAL, test_accuracy REAL, test_membership REAL,
    labelled INTEGER NOT NULL, guessed INTEGER NOT NULL);
CREATE TABLE curve_points (
    run INTEGER NOT NULL, epoch REAL NOT NULL, held_out INTEGER NOT NULL,
    total REAL NOT NULL, reconstruction REAL NOT NULL, kl REAL NOT NULL, fuzzy REAL NOT NULL, accuracy REAL);
)";

constexpr const char* sourceSchema = R"(
CREATE TABLE origin (recipe TEXT NOT NULL, orientation_matters INTEGER NOT NULL, revision INTEGER NOT NULL);
CREATE TABLE sources (
    first INTEGER PRIMARY KEY, count INTEGER NOT NULL, path BLOB NOT NULL, relative_path BLOB NOT NULL,
    prefix TEXT NOT NULL, files BLOB NOT NULL);
CREATE TABLE skipped_files (id TEXT NOT NULL, reason TEXT NOT NULL);
CREATE TABLE vector_blocks (role TEXT NOT NULL, first INTEGER NOT NULL, numbers BLOB NOT NULL, PRIMARY KEY (role, first));
CREATE TABLE metadata (id INTEGER PRIMARY KEY, name TEXT NOT NULL, levels BLOB NOT NULL, cells BLOB NOT NULL);
CREATE TABLE checksums (name TEXT PRIMARY KEY, crc INTEGER NOT NULL) WITHOUT ROWID;
)";

constexpr const char* exploringSchema = R"(
CREATE TABLE pins (
    step INTEGER NOT NULL, term INTEGER NOT NULL, x REAL NOT NULL, y REAL NOT NULL, holds_shape INTEGER NOT NULL,
    major REAL NOT NULL, minor REAL NOT NULL, angle REAL NOT NULL, PRIMARY KEY (step, term));
CREATE TABLE routes (name TEXT PRIMARY KEY, route TEXT NOT NULL);
CREATE TABLE replays (run INTEGER PRIMARY KEY, frames BLOB NOT NULL);
)";

constexpr const char* regressionSchema = R"(
CREATE TABLE study (has_header INTEGER NOT NULL, hold_out TEXT NOT NULL, row_uses BLOB NOT NULL);
CREATE TABLE columns (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, is_text INTEGER NOT NULL, role TEXT NOT NULL, note TEXT NOT NULL,
    cells BLOB NOT NULL);
CREATE TABLE levels (
    column_id INTEGER NOT NULL, level INTEGER NOT NULL, text TEXT NOT NULL,
    PRIMARY KEY (column_id, level)) WITHOUT ROWID;
CREATE TABLE fits (id INTEGER PRIMARY KEY, run TEXT NOT NULL, model TEXT NOT NULL, weights BLOB NOT NULL);
CREATE TABLE run_in_use (run INTEGER NOT NULL);
CREATE TABLE comparison (contenders TEXT NOT NULL);
)";

std::int64_t pragma(Database& database, const char* query) {
    Statement statement(database, query);
    return statement.next() ? statement.integer(0) : 0;
}

void addTables(Database& database, const char* schema, std::int64_t format) {
    database.execute(
        concat(schema, "PRAGMA user_version = ", std::max(format, pragma(database, "PRAGMA user_version"))));
}

} // namespace

Database openProjectFile(const std::filesystem::path& path) {
    Database database(path, path.string());
    if (pragma(database, "PRAGMA application_id") != applicationId)
        throw Error(database.name(), " is not a FuzzyScope project");
    if (const std::int64_t version = pragma(database, "PRAGMA user_version"); version > formatVersion)
        throw Error(database.name(), " has format ", version, ", from a newer FuzzyScope; this one reads up to ",
                    formatVersion);
    // SQLite itself takes a last page that is cut short for one that ends in zeros.
    database.require(std::cmp_equal(file_size(path) % pragma(database, "PRAGMA page_size"), 0), "it is truncated");
    return database;
}

void requireSoundPages(Database& database) {
    Statement check(database, "PRAGMA quick_check(1)");
    database.require(check.next() && check.text(0) == "ok", "it is partly overwritten");
}

bool isDatabase(const std::filesystem::path& path) {
    try {
        Database database(path, path.string());
        return pragma(database, "PRAGMA page_count") > 0;
    } catch (const DamagedFile&) {
        return true;
    } catch (const Error&) {
        return false;
    }
}

void addSourceTables(Database& database) {
    addTables(database, sourceSchema, 3);
}

void addExploringTables(Database& database) {
    if (!database.hasTable("pins"))
        addTables(database, exploringSchema, 4);
}

ProjectKind kindOf(Database& database) {
    return database.hasTable("study") ? ProjectKind::Regression : ProjectKind::Images;
}

ProjectKind kindOfProject(const std::filesystem::path& path) {
    Database database = openProjectFile(path);
    return kindOf(database);
}

void requireVacant(const std::filesystem::path& path) {
    if (exists(symlink_status(path)))
        throw Error(path.string(), " already exists; choose another name, or delete it first");
}

void createProjectFile(const std::filesystem::path& path, ProjectKind kind,
                       const std::function<void(Database&)>& fill) {
    QFile draft(path.parent_path() / ("draft-" + QUuid::createUuid().toString(QUuid::Id128).toStdString()));
    if (!draft.open(QIODevice::NewOnly))
        throw Error("cannot create ", path.string(), ": ", draft.errorString().toStdString());
    draft.close();
    auto discardDraft = qScopeGuard([&] { draft.remove(); });
    {
        Database database(draft.filesystemFileName(), path.string());
        database.execute("PRAGMA page_size = 16384");
        database.write([&] {
            // A file gets the oldest format that has its tables, so that as many releases as possible can open it.
            const bool isImages = kind == ProjectKind::Images;
            database.execute(concat("PRAGMA application_id = ", applicationId, "; PRAGMA user_version = 2"));
            database.execute(isImages ? imageSchema : regressionSchema);
            if (isImages)
                addSourceTables(database);
            fill(database);
        });
    }
    if (!draft.rename(path)) // Unlike std::filesystem::rename, this never overwrites.
        throw Error("cannot create ", path.string(), ": ", draft.errorString().toStdString());
    discardDraft.dismiss();
}

} // namespace fuzzyscope
