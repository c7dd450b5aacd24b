#pragma once

#include "core/workflow/exploring/routes.h"
#include "ui/models/courier.h"
#include "ui/models/scene.h"

namespace fuzzyscope {

/// The saved routes of a scene's project. The file is read and written off the window's thread.
class RouteLibrary : public QObject {
    Q_OBJECT

public:
    explicit RouteLibrary(Scene& scene, QObject* parent = nullptr);
    /// Waits for what is still being saved.
    ~RouteLibrary() override;

    const SavedRoutes& routes() const { return m_routes; }
    void save(const QString& name, int slot);
    void remove(const std::string& name);
    /// Puts it on the map, which is turned to its plane.
    void show(const std::string& name, int slot);

private:
    /// Makes the change, if there is one, and then reads the routes anew.
    void update(const std::function<std::string(const std::filesystem::path&)>& change);

    Scene& m_scene;
    SavedRoutes m_routes;
    Courier m_courier;
    Worker m_worker;
};

} // namespace fuzzyscope
