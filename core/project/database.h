#pragma once

#include "core/base/bytes.h"
#include "core/base/error.h"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace fuzzyscope {

class DamagedFile : public Error {
public:
    DamagedFile(const std::string& name, const char* cause) : Error(name, " is damaged: ", cause) {}
};

/// A connection to an SQLite file that already exists. Every failure is an Error that names the file.
class Database {
public:
    /// `shownAs` is the name that messages use.
    Database(const std::filesystem::path& path, std::string shownAs);

    void execute(const std::string& sql);
    /// Runs `changes` so that all of them land or none does. Within another transaction, they are part of that one.
    void write(const std::function<void()>& changes);
    /// Runs `queries` on one state of the file, whatever other processes do meanwhile.
    void read(const std::function<void()>& queries);
    std::int64_t lastRowId() const;
    bool hasTable(const char* table);

    const std::string& name() const { return m_name; }
    /// Refuses the file as damaged unless `condition` holds.
    void require(bool condition, const char* whatIsWrong) const;
    /// Returns what `decode` does. If that throws an Error, the file is refused as damaged.
    template <typename Decode>
    auto decoded(const Decode& decode) const {
        try {
            return decode();
        } catch (const Error& error) {
            throw DamagedFile(m_name, error.what());
        }
    }

private:
    friend class Statement;
    void check(int status) const;
    void transaction(const char* begin, const std::function<void()>& body);

    std::string m_name;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
};

/// A prepared statement. Values reach SQL only as bound parameters.
class Statement {
public:
    /// Blobs are not copied: they must outlive the statement's next run.
    template <typename... Values>
    Statement(Database& database, const char* sql, const Values&... values)
        : m_database(database), m_handle(prepare(sql)) {
        bindAll(values...);
    }

    /// Binds the values and runs to the end. It can be called again.
    template <typename... Values>
    void run(const Values&... values) {
        bindAll(values...);
        next();
        reset();
    }

    /// Moves to the next row, and returns whether there is one.
    bool next();
    bool isNull(int column) const;
    std::int64_t integer(int column) const;
    /// An integer that must lie in 0..count-1.
    int index(int column, int count) const;
    double real(int column) const;
    std::optional<double> optionalReal(int column) const;
    std::string text(int column) const;
    /// Valid until the next row.
    std::span<const std::byte> blob(int column) const;

private:
    using Handle = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

    template <typename... Values>
    void bindAll(const Values&... values) {
        [[maybe_unused]] int position = 0;
        (bind(++position, values), ...);
    }

    template <typename Value>
    void bind(int position, const std::optional<Value>& value) {
        value ? bind(position, *value) : bindNull(position);
    }
    void bind(int position, int value) { bind(position, std::int64_t{value}); }
    void bind(int position, std::int64_t value);
    void bind(int position, double value);
    void bind(int position, const std::string& text);
    void bind(int position, std::span<const std::byte> blob);
    void bindNull(int position);
    Handle prepare(const char* sql);
    void reset();

    Database& m_database;
    Handle m_handle;
};

} // namespace fuzzyscope
