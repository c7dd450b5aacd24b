# The Debian package of the component Application, which scripts/package makes.
set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};Application;/")
set(CPACK_PACKAGE_NAME fuzzyscope)
set(CPACK_PACKAGE_CONTACT "The FuzzyScope authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "map and label images from a few answers, and fit tables")
set(CPACK_PACKAGE_DESCRIPTION "FuzzyScope turns images or vectors into a live map with a fuzzy conditional
VAE, and spreads a few dozen answers over all of them. For a table, it trains
a fuzzy conditional GAN that predicts a column with intervals.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are opened at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
if(NOT FUZZYSCOPE_TORCH_PREFIX)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libopenblas0-openmp")
endif()
include(CPack)
