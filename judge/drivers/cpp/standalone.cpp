// Calls the solution on input.json, and prints its answer.
#include <pthread.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>

#include "driver.hpp"
#include "json.hpp"

namespace {

// Unoptimised calls take several times the room.
constexpr std::size_t STACK_BYTES = std::size_t{1} << 30;

[[noreturn]] void refuse_input(const std::string& cause) {
    std::fprintf(stderr, "input.json: %s\n", cause.c_str());
    std::exit(2);
}

std::string read_request() {
    std::ostringstream json;
    json << std::ifstream("input.json").rdbuf();
    try {
        return ladder_judge::read_arguments(json.str());
    } catch (const std::runtime_error& failure) {
        refuse_input(failure.what());
    }
}

void* print_answer(void*) {
    const std::string request = read_request();
    std::string reply;
    ladder_judge::Case judged(request.c_str(), reply);
    ladder_judge_call(judged);
    const char* bytes = reply.data();
    const char* label = std::getenv("ANSWER_LABEL");
    std::printf("%s%s\n", label ? label : "", ladder_judge::spell(bytes).c_str());
    return nullptr;
}

}  // namespace

namespace ladder_judge {

void cannot_call(std::string_view reason) {
    refuse_input("the method cannot take it: " + std::string(reason));
}

// Nothing is timed here.
void Case::start() {}
void Case::prepare_stack() {}
void Case::stop() {}

}  // namespace ladder_judge

[[noreturn]] void ladder_judge_failed_check(const char* message) {
    std::fprintf(stderr, "%s\n", message);
    std::abort();
}

// A debugger stops at an abort, and would not at an exit.
extern "C" const char* __ubsan_default_options() { return "abort_on_error=1"; }

int main() {
    // A print shows as soon as its line has been stepped over.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (pthread_create(&thread, &attributes, print_answer, nullptr) == 0) {
        pthread_join(thread, nullptr);
    } else {
        // The system has no room for so deep a stack.
        print_answer(nullptr);
    }
}
