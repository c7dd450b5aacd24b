#include "ui/models/originals.h"

#include "core/data/images/working_copy.h"
#include "ui/models/look.h"

namespace fuzzyscope {

void Originals::setProject(const ProjectState& project) {
    m_samples = project.samples;
    m_origin = project.origin;
    m_worker.dropWaiting();
    m_awaited.clear();
    m_read.clear();
}

Originals::Picture Originals::pictureOf(int sample) {
    const QImage* read = m_read.object(sample);
    if (read != nullptr && !read->isNull())
        return {*read};
    Picture copy{fuzzyscope::pictureOf(*m_samples, sample), read != nullptr};
    if (const auto& shape = m_origin->recipe.arrayShape; shape && !m_origin->catalogue.isFile(sample))
        copy.isCopy = *shape != m_samples->images.shape;
    if (read != nullptr || !m_origin->catalogue.isFile(sample) || m_awaited.contains(sample))
        return copy;
    // What has scrolled out of view is not worth waiting for. What has not is asked for again with the next arrival.
    constexpr std::size_t mostAwaited = 64;
    if (m_awaited.size() >= mostAwaited) {
        m_worker.dropWaiting();
        m_awaited.clear();
    }
    m_awaited.insert(sample);
    m_worker.post([this, origin = m_origin, samples = m_samples, sample](const std::stop_token&) {
        QImage image;
        try {
            const std::filesystem::path file = origin->catalogue.fileOf(sample);
            if (isOriginalOf(file, origin->recipe.images, samples->images.image(sample)))
                image = toQImage(readOriginal(file, origin->recipe.images, side), 0);
        } catch (const std::exception&) {
            // It stays null, and the views say that they show a copy.
        }
        m_courier.send([this, origin, sample, image] {
            if (origin != m_origin)
                return;
            m_awaited.erase(sample);
            m_read.insert(sample, new QImage(image), image.sizeInBytes() + 100);
            Q_EMIT arrived();
        });
    });
    return copy;
}

} // namespace fuzzyscope
