set(CMAKE_AUTOMOC ON)

fuzzyscope_library(models PUBLIC fuzzyscope_workflow Qt6::Gui)
fuzzyscope_library(plots PUBLIC fuzzyscope_models Qt6::Widgets PRIVATE QCustomPlotQt6::QCustomPlotQt6)
fuzzyscope_library(panels PUBLIC fuzzyscope_plots)
fuzzyscope_library(window PUBLIC fuzzyscope_panels)
