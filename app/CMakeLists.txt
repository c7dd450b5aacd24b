file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(fuzzyscope ${sources})
target_link_libraries(fuzzyscope PRIVATE fuzzyscope_window CLI11::CLI11 nlohmann_json::nlohmann_json)
