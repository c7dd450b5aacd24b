add_executable(view_benchmark view_benchmark.cpp)
target_link_libraries(view_benchmark PRIVATE
    fuzzyscope_window QCustomPlotQt6::QCustomPlotQt6 Qt6::Test nlohmann_json::nlohmann_json)

add_executable(map_benchmark map_benchmark.cpp)
target_link_libraries(map_benchmark PRIVATE fuzzyscope_window Qt6::Test nlohmann_json::nlohmann_json)

add_executable(step_benchmark step_benchmark.cpp)
target_link_libraries(step_benchmark PRIVATE fuzzyscope_workflow nlohmann_json::nlohmann_json)
