cmake_minimum_required(VERSION 3.25)
project(TrainExample LANGUAGES C CXX)

# FuzzyScope's own build has the target already.
if(NOT TARGET FuzzyScope::core)
    find_package(FuzzyScope 0.1 REQUIRED)
endif()

add_executable(train_example main.cpp)
target_link_libraries(train_example PRIVATE FuzzyScope::core)
