cmake_minimum_required(VERSION 3.25)
project(FuzzyScope VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The target `autogen` runs moc without compiling anything, which is all that clang-tidy needs.
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)

# Programs look for the samples and the icon in ../share, counted from their own folder.
set(icon_folder share/icons/hicolor/128x128/apps)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/fuzzyscope" "${PROJECT_BINARY_DIR}/${icon_folder}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/resources/samples" "${PROJECT_BINARY_DIR}/share/fuzzyscope/samples" SYMBOLIC)
file(COPY resources/desktop/fuzzyscope.png DESTINATION "${PROJECT_BINARY_DIR}/${icon_folder}")

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(examples/train)

include(cmake/Install.cmake)
include(cmake/Package.cmake)

enable_testing()
add_subdirectory(tests)
