#include "core/project/database.h"

#include "core/base/error.h"

#include <sqlite3.h>

namespace fuzzyscope {

Database::Database(const std::filesystem::path& path, std::string shownAs)
    : m_name(std::move(shownAs)), m_handle(nullptr, sqlite3_close_v2) {
    sqlite3* handle = nullptr;
    // An absolute path is never mistaken for a URI or for ":memory:".
    const int status = sqlite3_open_v2(absolute(path).c_str(), &handle, SQLITE_OPEN_READWRITE, nullptr);
    m_handle.reset(handle);
    if (status != SQLITE_OK)
        throw Error("cannot open ", m_name, ": ", std::generic_category().message(sqlite3_system_errno(handle)));
    sqlite3_busy_timeout(handle, 10'000);
    // A project may come from anyone, and nothing in its schema is to be run.
    sqlite3_db_config(handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    execute("PRAGMA ignore_check_constraints = ON");
}

void Database::check(int status) const {
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
        return;
    if (status == SQLITE_NOTADB)
        throw Error(m_name, " is not a FuzzyScope project");
    require(status != SQLITE_CORRUPT, "it is truncated or partly overwritten");
    // The statements are fixed, so one that does not fit the file says that a table or a column has gone.
    if (status == SQLITE_ERROR)
        throw DamagedFile(m_name, sqlite3_errmsg(m_handle.get()));
    if (status == SQLITE_FULL)
        throw Error("cannot write ", m_name, ": the disk is full");
    if (status == SQLITE_READONLY || status == SQLITE_CANTOPEN)
        throw Error("cannot write ", m_name,
                    sqlite3_extended_errcode(m_handle.get()) == SQLITE_READONLY_DBMOVED
                        ? ": it has been moved or replaced; open it again"
                        : ": it or its folder is read-only");
    if (status == SQLITE_BUSY)
        throw Error(m_name, " is kept busy by another program; try again");
    if (sqlite3_extended_errcode(m_handle.get()) == SQLITE_IOERR_WRITE)
        throw Error("cannot write ", m_name, ": the disk is failing, or a limit on space has been reached");
    throw Error(m_name, ": ", sqlite3_errmsg(m_handle.get()));
}

void Database::require(bool condition, const char* whatIsWrong) const {
    if (!condition)
        throw DamagedFile(m_name, whatIsWrong);
}

void Database::execute(const std::string& sql) {
    check(sqlite3_exec(m_handle.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::transaction(const char* begin, const std::function<void()>& body) {
    if (sqlite3_get_autocommit(m_handle.get()) == 0)
        return body();
    execute(begin);
    try {
        body();
        execute("COMMIT");
    } catch (...) {
        sqlite3_exec(m_handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Database::write(const std::function<void()>& changes) {
    transaction("BEGIN IMMEDIATE", changes);
}

void Database::read(const std::function<void()>& queries) {
    transaction("BEGIN", queries);
}

std::int64_t Database::lastRowId() const {
    return sqlite3_last_insert_rowid(m_handle.get());
}

bool Database::hasTable(const char* table) {
    return Statement(*this, "SELECT 1 FROM sqlite_schema WHERE name = ?", std::string(table)).next();
}

Statement::Handle Statement::prepare(const char* sql) {
    sqlite3_stmt* handle = nullptr;
    m_database.check(sqlite3_prepare_v2(m_database.m_handle.get(), sql, -1, &handle, nullptr));
    return {handle, sqlite3_finalize};
}

bool Statement::next() {
    const int status = sqlite3_step(m_handle.get());
    m_database.check(status);
    return status == SQLITE_ROW;
}

void Statement::reset() {
    m_database.check(sqlite3_reset(m_handle.get()));
}

void Statement::bind(int position, std::int64_t value) {
    m_database.check(sqlite3_bind_int64(m_handle.get(), position, value));
}

void Statement::bind(int position, double value) {
    m_database.check(sqlite3_bind_double(m_handle.get(), position, value));
}

void Statement::bind(int position, const std::string& text) {
    m_database.check(
        sqlite3_bind_text64(m_handle.get(), position, text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(int position, std::span<const std::byte> blob) {
    // A null pointer would bind NULL.
    const void* bytes = blob.empty() ? static_cast<const void*>("") : blob.data();
    m_database.check(sqlite3_bind_blob64(m_handle.get(), position, bytes, blob.size(), SQLITE_STATIC));
}

void Statement::bindNull(int position) {
    m_database.check(sqlite3_bind_null(m_handle.get(), position));
}

bool Statement::isNull(int column) const {
    return sqlite3_column_type(m_handle.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(m_handle.get(), column);
}

int Statement::index(int column, int count) const {
    const std::int64_t value = integer(column);
    m_database.require(!isNull(column) && value >= 0 && value < count, "a number in it is out of range");
    return static_cast<int>(value);
}

double Statement::real(int column) const {
    return sqlite3_column_double(m_handle.get(), column);
}

std::optional<double> Statement::optionalReal(int column) const {
    return isNull(column) ? std::nullopt : std::optional(real(column));
}

std::string Statement::text(int column) const {
    return std::string(charsOf(blob(column)));
}

std::span<const std::byte> Statement::blob(int column) const {
    const auto* const bytes = static_cast<const std::byte*>(sqlite3_column_blob(m_handle.get(), column));
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(m_handle.get(), column))};
}

} // namespace fuzzyscope
