#pragma once

#include "tests/ui/watchdog.h"
#include "tests/ui/window_fixture.h"

#include <map>
#include <random>

namespace fuzzyscope::testing {

/// An impatient user of the real window. The seed decides the gestures, and the threads decide what they meet.
class Clicker {
public:
    explicit Clicker(unsigned seed);

    /// Needs an open window. Tries a gesture, waits a moment, and dismisses what it opened. Throws if the window
    /// reports a failure.
    void step(bool mayReopen);
    /// Goes to the start page, and waits until all work has ended.
    void comeToRest();
    void closeWindow();
    /// Opens the window too, if it is closed.
    void openFirstProject();
    /// How often each gesture found its control ready.
    const std::map<std::string, int>& performed() const { return m_performed; }

private:
    struct Gesture {
        std::string name;
        int weight;
        /// False if the window did not offer it.
        std::function<bool()> attempt;
    };

    std::vector<Gesture> gestures();
    int below(int count) { return static_cast<int>(m_random() % count); }
    template <typename Widget>
    Widget* anyOffered(const QString& name = {});
    QPoint anyPixel();
    void dismissDialogs();
    void checkBanner();

    bool press(const char* action);
    bool clickAny(const QStringList& names);
    bool train();
    bool answer();
    void nameAClass();
    bool labelWithLasso();
    bool deleteClass();
    bool switchTab();
    bool dragOnMap();
    bool chooseInBox();
    bool pickRun();
    bool switchProject();
    bool reopen();

    Watchdog m_watchdog{std::chrono::milliseconds(patience)};
    std::mt19937 m_random;
    Scratch m_scratch;
    std::vector<std::filesystem::path> m_projects;
    std::vector<Gesture> m_gestures = gestures();
    /// Dealt like cards, so that even a short run tries every gesture.
    std::vector<const Gesture*> m_deck;
    std::map<std::string, int> m_performed;
    QStringList m_latest;
    std::unique_ptr<OpenWindow> m_ui;
};

} // namespace fuzzyscope::testing
