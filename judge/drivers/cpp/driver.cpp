// The part of the C++ driver that is compiled once: the pipes, the clock and the deep stack.
#include "driver.hpp"

#include <pthread.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>

#ifdef JUDGE_SANITIZED
extern "C" void __sanitizer_set_death_callback(void (*callback)());
#endif

namespace {

constexpr char END_OF_CASE[] = "\0end of case";
constexpr std::size_t HEADER_BYTES = 9;

int requests, replies, prints;

std::int64_t process_cpu_micros() {
    timespec time{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return std::int64_t{time.tv_sec} * 1000000 + time.tv_nsec / 1000;
}

void flush_prints() {
    std::cout.flush();
    std::cerr.flush();
    std::clog.flush();
    std::fflush(stdout);
}

void send(int pipe, const char* bytes, std::size_t count) {
    while (count > 0) {
        const ssize_t sent = write(pipe, bytes, count);
        if (sent < 0) _exit(1);
        bytes += sent;
        count -= static_cast<std::size_t>(sent);
    }
}

[[maybe_unused]] void flush_after_report() {
    constexpr std::string_view mark = "judge-late-prints\n";
    send(prints, mark.data(), mark.size());
    flush_prints();
}

std::size_t stack_bytes;

// Runs before the solution's static initialisers, so that what dies earlier is not its fault.
[[gnu::constructor(101)]] void announce_start() {
    const char* settings = std::getenv("JUDGE_DRIVER");
    // With no judge to answer, getting this far shows that the sanitizers can run here.
    if (!settings) _exit(0);
    if (std::sscanf(settings, "%d %d %d %zu", &requests, &replies, &prints, &stack_bytes) != 4) {
        _exit(2);
    }
    constexpr char started[HEADER_BYTES] = {'S'};
    send(replies, started, HEADER_BYTES);
}

void* answer_all(void*) {
    std::FILE* input = fdopen(requests, "rb");
    std::string request, reply(HEADER_BYTES, 'R');
    std::uint32_t cpu_micros = 0;
    while (true) {
        auto length = static_cast<std::uint32_t>(reply.size() - HEADER_BYTES);
        std::memcpy(&reply[1], &cpu_micros, 4);
        std::memcpy(&reply[5], &length, 4);
        flush_prints();
        send(prints, END_OF_CASE, sizeof END_OF_CASE);
        send(replies, reply.data(), reply.size());

        if (std::fread(&length, 4, 1, input) != 1) _exit(1);
        request.resize(length);
        if (std::fread(request.data(), 1, length, input) != length) _exit(1);
        reply.assign(HEADER_BYTES, 'A');
        ladder_judge::Case judged(request.data(), reply);
        // An exception is left uncaught, so that the sanitizer can say where it was thrown.
        ladder_judge_call(judged);
        cpu_micros = judged.cpu_micros;
    }
}

template <class Number> Number read_after_tag(const char*& bytes) {
    Number number;
    std::memcpy(&number, bytes + 1, sizeof number);
    bytes += 1 + sizeof number;
    return number;
}

template <class Number> void append(std::string& bytes, char tag, Number number) {
    bytes.push_back(tag);
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

}  // namespace

namespace ladder_judge {

std::int64_t Case::read_integer() { return read_after_tag<std::int64_t>(request); }

std::size_t Case::read_length() { return read_after_tag<std::uint32_t>(request); }

std::string_view Case::read_text() {
    const std::size_t length = read_length();
    request += length;
    return {request - length, length};
}

void Case::write_tag(char tag) { reply.push_back(tag); }

void Case::write_integer(std::int64_t number) { append(reply, 'i', number); }

void Case::write_length(char tag, std::size_t length) {
    append(reply, tag, static_cast<std::uint32_t>(length));
}

void Case::write_text(std::string_view text) {
    write_length('s', text.size());
    reply.append(text);
}

void Case::start_clock() { started = process_cpu_micros(); }

void Case::stop_clock() { cpu_micros = static_cast<std::uint32_t>(process_cpu_micros() - started); }

}  // namespace ladder_judge

int main() {
    // By lines, so that little is lost when the judge ends a solution that is too slow.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
#ifdef JUDGE_SANITIZED
    __sanitizer_set_death_callback(flush_after_report);
#endif
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    if (pthread_create(&thread, &attributes, answer_all, nullptr) != 0) return 2;
    pthread_join(thread, nullptr);
}
