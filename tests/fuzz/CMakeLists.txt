# Always compiled, so that they cannot rot; linked only where there is libFuzzer.
function(add_fuzzers library)
    foreach(reader IN LISTS ARGN)
        if(MEANDER_FUZZ)
            add_executable(fuzz_${reader} ${reader}.cpp)
            target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
        else()
            add_library(fuzz_${reader} OBJECT ${reader}.cpp)
        endif()
        target_link_libraries(fuzz_${reader} PRIVATE ${library})
    endforeach()
endfunction()

add_fuzzers(meander_core gamecode record shelf text)
add_fuzzers(meander_ui names picture preferences shape svg)

# Noting how each pixel compares would take most of the time.
if(MEANDER_FUZZ)
    target_compile_options(meander_ui PRIVATE -fno-sanitize-coverage=trace-cmp)
    target_compile_options(meander_imaging PRIVATE -fno-sanitize-coverage=trace-cmp)
endif()
