set(CMAKE_AUTOMOC ON)

fuzzyscope_library(models PUBLIC fuzzyscope_workflow Qt6::Gui PRECOMPILE <QtGui>)
fuzzyscope_library(plots
    PUBLIC fuzzyscope_models Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6
    PRECOMPILE <qcustomplot.h>)
target_compile_definitions(fuzzyscope_plots PRIVATE QCUSTOMPLOT_USE_LIBRARY)
fuzzyscope_library(panels PUBLIC fuzzyscope_plots PRECOMPILE <QtWidgets>)
fuzzyscope_library(window PUBLIC fuzzyscope_panels)
target_precompile_headers(fuzzyscope_window REUSE_FROM fuzzyscope_panels)
