fuzzyscope_library(fuzzy)
fuzzyscope_library(data
    PUBLIC fuzzyscope_fuzzy Threads::Threads
    PRIVATE Qt6::Gui z "${CSV_LIBRARY}" ${FORMAT_LIBRARIES})

fuzzyscope_library(learning
    PUBLIC fuzzyscope_fuzzy
    PRIVATE torch hwy::hwy -fopenmp
    PRECOMPILE learning/tensors/torch.h)
# at::parallel_for is a template, and runs on one thread unless its caller is compiled with OpenMP.
target_compile_options(fuzzyscope_learning PRIVATE -fopenmp)
# These need no LibTorch, and Highway includes a file of kernels again for each instruction set.
file(GLOB dense_sources CONFIGURE_DEPENDS learning/dense/*.cpp learning/kernels/*.cpp)
set_source_files_properties(${dense_sources} PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
# These let loops be vectorised: sums may be reordered where a pragma says so, and a root need not set errno.
set(vectorising $<$<CONFIG:Release>:-O3> -fopenmp-simd -fno-math-errno -fno-trapping-math)
set_source_files_properties(${dense_sources} PROPERTIES COMPILE_OPTIONS "${vectorising}")

set_source_files_properties(
    data/images/raster.cpp data/images/working_copy.cpp data/arrays/array_file.cpp data/arrays/array_images.cpp
    PROPERTIES COMPILE_OPTIONS "${vectorising}")

fuzzyscope_library(labelling PUBLIC fuzzyscope_learning Threads::Threads)
target_compile_options(fuzzyscope_labelling PUBLIC -fopenmp-simd PRIVATE ${vectorising})

fuzzyscope_library(exploring PUBLIC fuzzyscope_labelling fuzzyscope_data PRIVATE Qt6::Core)
target_compile_options(fuzzyscope_exploring PRIVATE ${vectorising})

fuzzyscope_library(regression
    PUBLIC fuzzyscope_learning Threads::Threads
    PRIVATE "${XGBOOST_LIBRARY}" nlohmann_json::nlohmann_json)
target_compile_options(fuzzyscope_regression PRIVATE ${vectorising})

fuzzyscope_library(project
    PUBLIC fuzzyscope_exploring fuzzyscope_regression
    PRIVATE Qt6::Core "${DEFLATE_LIBRARY}" SQLite::SQLite3 nlohmann_json::nlohmann_json)
fuzzyscope_library(workflow PUBLIC fuzzyscope_project Threads::Threads PRIVATE Qt6::Gui nlohmann_json::nlohmann_json)

# All of the above, under the name that the installed package gives it.
add_library(fuzzyscope_core INTERFACE)
add_library(FuzzyScope::core ALIAS fuzzyscope_core)
set_target_properties(fuzzyscope_core PROPERTIES EXPORT_NAME core)
target_link_libraries(fuzzyscope_core INTERFACE fuzzyscope_workflow)
if(FUZZYSCOPE_TORCH_PREFIX)
    target_link_options(fuzzyscope_core INTERFACE "$<INSTALL_INTERFACE:-L${FUZZYSCOPE_TORCH_PREFIX}/lib>")
endif()
