# The system's libraries are found first, so that a LibTorch prefix cannot supply its own copies of them.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Test)
find_package(QCustomPlotQt6 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(hwy REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(XGBOOST_LIBRARY xgboost REQUIRED)
# zlib and OpenMP are linked by name, because at run time a conda prefix's own copies must stand in for the system's.
find_package(ZLIB REQUIRED)

set(FUZZYSCOPE_TORCH_PREFIX "" CACHE PATH "Folder that holds LibTorch's include and lib; empty for the system's")
if(FUZZYSCOPE_TORCH_PREFIX)
    list(PREPEND CMAKE_PREFIX_PATH "${FUZZYSCOPE_TORCH_PREFIX}")
    find_package(Torch REQUIRED PATHS "${FUZZYSCOPE_TORCH_PREFIX}" NO_DEFAULT_PATH)
    # A conda prefix brings a newer libstdc++, which its LibTorch needs at link time and at run time.
    add_link_options("-L${FUZZYSCOPE_TORCH_PREFIX}/lib")
    list(APPEND CMAKE_BUILD_RPATH "${FUZZYSCOPE_TORCH_PREFIX}/lib")
else()
    find_package(Torch REQUIRED)
endif()
message(STATUS "Using LibTorch ${Torch_VERSION}")
