# What `cmake --install` puts in place: the component Application, and `core` for other programs as Development.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Application)
set(desktop "${PROJECT_SOURCE_DIR}/resources/desktop")

# The program finds its samples from its own folder, so `bin` and `share` must stay side by side.
install(TARGETS fuzzyscope RUNTIME_DEPENDENCY_SET needed DESTINATION bin)
install(DIRECTORY resources/samples DESTINATION share/fuzzyscope)
install(FILES "${desktop}/fuzzyscope.desktop" DESTINATION share/applications)
install(FILES "${desktop}/fuzzyscope.svg" DESTINATION share/icons/hicolor/scalable/apps)
install(FILES "${desktop}/fuzzyscope.png" DESTINATION "${icon_folder}")
install(FILES "${desktop}/fuzzyscope.xml" DESTINATION share/mime/packages)
file(ARCHIVE_CREATE OUTPUT "${PROJECT_BINARY_DIR}/fuzzyscope.1.gz" PATHS "${desktop}/fuzzyscope.1" FORMAT raw COMPRESSION GZip)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${desktop}/fuzzyscope.1")
install(FILES "${PROJECT_BINARY_DIR}/fuzzyscope.1.gz" DESTINATION share/man/man1)
install(FILES README.md CHANGELOG.md LICENSE "${desktop}/copyright" DESTINATION share/doc/fuzzyscope)
install(DIRECTORY docs DESTINATION share/doc/fuzzyscope)

# A LibTorch that is not the system's travels with the program, and so does all that it needs from its prefix.
if(FUZZYSCOPE_TORCH_PREFIX)
    set(torch_libraries "${FUZZYSCOPE_TORCH_PREFIX}/lib")
    string(REGEX REPLACE "[][+.*?^$()|]" "\\\\\\0" escaped "${torch_libraries}")
    # The system's libraries are not followed, because they would find the system's libstdc++ beside the prefix's.
    install(RUNTIME_DEPENDENCY_SET needed DESTINATION lib/fuzzyscope
        POST_INCLUDE_REGEXES "^${escaped}/" POST_EXCLUDE_REGEXES "."
        PRE_EXCLUDE_REGEXES "^lib(Q|xgboost|tiff|spng|zip|webp|sqlite|hwy)")
    # MKL opens the kernels for the running CPU by name.
    file(GLOB mkl_kernels "${torch_libraries}/libmkl_*.so.*")
    list(FILTER mkl_kernels INCLUDE REGEX "libmkl_(def|mc3|avx|vml_)[^/]*$")
    install(FILES ${mkl_kernels} DESTINATION lib/fuzzyscope)
    set_target_properties(fuzzyscope PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/fuzzyscope")
endif()

get_directory_property(core_libraries DIRECTORY core BUILDSYSTEM_TARGETS)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/FuzzyScope")
install(TARGETS fuzzyscope_settings ${core_libraries} EXPORT FuzzyScopeTargets
    ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}" COMPONENT Development INCLUDES DESTINATION include/fuzzyscope)
install(DIRECTORY core DESTINATION include/fuzzyscope COMPONENT Development FILES_MATCHING PATTERN *.h
    PATTERN tensors EXCLUDE PATTERN kernels EXCLUDE PATTERN dense_layer.h EXCLUDE)
install(DIRECTORY examples DESTINATION share/doc/fuzzyscope-dev COMPONENT Development)
install(EXPORT FuzzyScopeTargets NAMESPACE FuzzyScope:: DESTINATION "${package_folder}" COMPONENT Development)
configure_file(cmake/FuzzyScopeConfig.cmake.in FuzzyScopeConfig.cmake @ONLY)
write_basic_package_version_file(FuzzyScopeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/FuzzyScopeConfig.cmake" "${PROJECT_BINARY_DIR}/FuzzyScopeConfigVersion.cmake"
    DESTINATION "${package_folder}" COMPONENT Development)
