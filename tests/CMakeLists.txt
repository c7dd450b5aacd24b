set(CMAKE_AUTOMOC ON)

add_library(test_support STATIC support/main.cpp support/fixtures.cpp support/formats.cpp support/tables.cpp)
target_link_libraries(test_support PUBLIC fuzzyscope_workflow Qt6::Test Qt6::Widgets PRIVATE z ${FORMAT_LIBRARIES})
target_compile_definitions(test_support PUBLIC FUZZYSCOPE_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

# Builds a folder as one program, and makes a test of each of its *_test.cpp files.
function(fuzzyscope_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${folder}_tests ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 900 ENVIRONMENT
            "TSAN_OPTIONS=history_size=7 suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/tsan.supp")
    endforeach()
endfunction()

fuzzyscope_tests(core SQLite::SQLite3 hwy::hwy)
fuzzyscope_tests(tensors torch hwy::hwy)
# Qt's `slots` macro breaks LibTorch's headers.
target_compile_definitions(tensors_tests PRIVATE QT_NO_KEYWORDS)
fuzzyscope_tests(ui fuzzyscope_window)
fuzzyscope_tests(app)
add_dependencies(app_tests fuzzyscope)

if(NOT FUZZYSCOPE_SANITIZERS)
    add_test(NAME install_test COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install/check" "${PROJECT_BINARY_DIR}")
endif()

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
