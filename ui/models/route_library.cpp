#include "ui/models/route_library.h"

namespace fuzzyscope {

RouteLibrary::RouteLibrary(Scene& scene, QObject* parent) : QObject(parent), m_scene(scene) {
    connect(&scene, &Scene::projectReplaced, this, [this] {
        m_routes.clear();
        if (!m_scene.project().path.empty())
            update({});
    });
}

RouteLibrary::~RouteLibrary() {
    m_worker.drain();
}

void RouteLibrary::save(const QString& name, int slot) {
    update([name = name.toStdString(), saved = SavedRoute{m_scene.routes().at(slot), m_scene.plane()}](
               const auto& project) { return saveRoute(project, name, saved); });
}

void RouteLibrary::remove(const std::string& name) {
    update([name](const auto& project) { return saveRoute(project, name, std::nullopt); });
}

void RouteLibrary::show(const std::string& name, int slot) {
    try {
        const SavedRoute saved = restored(m_routes.at(name), m_scene.project());
        m_scene.setPlane(saved.plane);
        m_scene.routes().set(slot, saved.route);
    } catch (const std::exception& error) {
        Q_EMIT m_scene.failed(QString::fromStdString(firstLine(error)));
    }
}

void RouteLibrary::update(const std::function<std::string(const std::filesystem::path&)>& change) {
    m_worker.post([this, change, project = m_scene.project().path](const std::stop_token&) {
        std::function<void()> deliver;
        try {
            const std::string news = change ? change(project) : "";
            deliver = [this, project, news, routes = savedRoutesOf(project)] {
                if (project == m_scene.project().path)
                    m_routes = routes;
                if (!news.empty())
                    Q_EMIT m_scene.told(QString::fromStdString(news));
            };
        } catch (const std::exception& error) {
            deliver = [this, cause = firstLine(error)] { Q_EMIT m_scene.failed(QString::fromStdString(cause)); };
        }
        m_courier.send(std::move(deliver));
    });
}

} // namespace fuzzyscope
