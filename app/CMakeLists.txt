file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(fuzzyscope ${sources})
target_link_libraries(fuzzyscope PRIVATE fuzzyscope_window CLI11::CLI11 nlohmann_json::nlohmann_json)

set(desktop "${PROJECT_SOURCE_DIR}/resources/desktop")
qt_add_resources(fuzzyscope icon PREFIX / BASE "${desktop}" FILES "${desktop}/fuzzyscope.png")
