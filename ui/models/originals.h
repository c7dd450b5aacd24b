#pragma once

#include "core/workflow/project_state.h"
#include "core/workflow/worker.h"
#include "ui/models/courier.h"

#include <QCache>
#include <QImage>
#include <QObject>
#include <set>

namespace fuzzyscope {

/// Reads the samples' own files off the window's thread, and keeps the latest.
class Originals : public QObject {
    Q_OBJECT

public:
    /// No picture is larger.
    static constexpr int side = 512;

    struct Picture {
        QImage image;
        /// Whether it is the working copy, because the file has gone or changed, or an array's images were resized.
        bool isCopy = false;
    };

    void setProject(const ProjectState& project);
    /// Until the original has been read, and for a sample that has no file, it is the project's own copy.
    Picture pictureOf(int sample);

Q_SIGNALS:
    void arrived();

private:
    std::shared_ptr<const SampleSet> m_samples;
    std::shared_ptr<const Origin> m_origin;
    /// Its costs are bytes. A null image could not be read.
    QCache<int, QImage> m_read{64 << 20};
    std::set<int> m_awaited;
    Courier m_courier;
    Worker m_worker;
};

} // namespace fuzzyscope
