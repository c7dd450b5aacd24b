add_executable(fuzz_readers EXCLUDE_FROM_ALL fuzz_readers.cpp ../../core/project/safetensors.cpp)
target_link_libraries(fuzz_readers PRIVATE fuzzyscope_data nlohmann_json::nlohmann_json -fsanitize=fuzzer)
