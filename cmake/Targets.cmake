# Compiler settings that every target of the project shares.

set(FUZZYSCOPE_SANITIZERS "" CACHE STRING "Value of -fsanitize, such as address,undefined")
if(FUZZYSCOPE_SANITIZERS)
    add_compile_options(-fsanitize=${FUZZYSCOPE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${FUZZYSCOPE_SANITIZERS})
    # LibTorch's headers use fences, which the thread sanitizer warns that it cannot follow.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
    # ccache skips files that use a precompiled header unless it is told to be this sloppy.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${CCACHE_PROGRAM}")
endif()

add_library(fuzzyscope_settings INTERFACE)
# Programs that use the installed `core` choose their own warnings.
set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers -Werror)
target_compile_options(fuzzyscope_settings INTERFACE "$<BUILD_INTERFACE:${warnings}>")
target_include_directories(fuzzyscope_settings INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_compile_features(fuzzyscope_settings INTERFACE cxx_std_20)
target_compile_definitions(fuzzyscope_settings INTERFACE FUZZYSCOPE_VERSION="${PROJECT_VERSION}")

# fuzzyscope_library(NAME [PUBLIC lib...] [PRIVATE lib...] [PRECOMPILE header...])
# Builds the folder NAME, below the calling folder, as the library fuzzyscope_NAME. A folder can use only the
# libraries that it links, so these calls fix which way the dependencies point.
function(fuzzyscope_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE;PRECOMPILE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp" "${name}/*.h")
    add_library(fuzzyscope_${name} STATIC ${sources})
    target_link_libraries(fuzzyscope_${name} PUBLIC fuzzyscope_settings ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_PRECOMPILE)
        target_precompile_headers(fuzzyscope_${name} PRIVATE ${arg_PRECOMPILE})
    endif()
endfunction()
