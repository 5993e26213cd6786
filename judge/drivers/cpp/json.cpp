#include "json.hpp"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>

#include "wire.hpp"

namespace ladder_judge {

namespace {

class Parser {
public:
    explicit Parser(const std::string& json) : next(json.c_str()) {}

    std::string members() {
        std::string values;
        require("{");
        do {
            require("\"");
            string();
            require(":");
            value(values);
        } while (take(","));
        require("}");
        return values;
    }

private:
    [[noreturn]] void refuse() const {
        throw std::runtime_error("cannot read line " + std::to_string(line) +
                                 ". Write an object with a member for each parameter");
    }

    bool take(const char* token) {
        for (; *next && std::strchr(" \t\r\n", *next); ++next) line += *next == '\n';
        if (std::strncmp(next, token, std::strlen(token)) != 0) return false;
        next += std::strlen(token);
        return true;
    }

    void require(const char* token) {
        if (!take(token)) refuse();
    }

    void value(std::string& out) {
        Writer writer(out);
        if (take("[")) return list(out);
        if (take("\"")) return writer.text(string());
        if (take("null")) return writer.null();
        if (take("true")) return writer.boolean(true);
        if (take("false")) return writer.boolean(false);
        char *integer_end, *real_end;
        const long long integer = std::strtoll(next, &integer_end, 10);
        const double real = std::strtod(next, &real_end);
        if (real_end == next) refuse();
        next = real_end;
        integer_end == real_end ? writer.integer(integer) : writer.real(real);
    }

    void list(std::string& out) {
        std::string items;
        std::size_t count = 0;
        for (; !take("]"); ++count) {
            if (count > 0) require(",");
            value(items);
        }
        Writer(out).list(count);
        out += items;
    }

    char letter() {
        if (!*next) refuse();
        return *next++;
    }

    // From after its opening quote.
    std::string string() {
        std::string text;
        for (char each = letter(); each != '"'; each = letter()) text += each == '\\' ? escaped() : each;
        return text;
    }

    char escaped() {
        switch (const char each = letter()) {
            case 'b': return '\b';
            case 'f': return '\f';
            case 'n': return '\n';
            case 'r': return '\r';
            case 't': return '\t';
            case 'u': break;
            default: return each;
        }
        const char digits[] = {letter(), letter(), letter(), letter(), '\0'};
        const long code = std::strtol(digits, nullptr, 16);
        // Any letter beyond ASCII can be written as it is.
        if (code > 127) refuse();
        return static_cast<char>(code);
    }

    const char* next;
    int line = 1;
};

template <class Number> Number take_number(const char*& bytes) {
    Number value;
    std::memcpy(&value, bytes, sizeof value);
    bytes += sizeof value;
    return value;
}

// The fewest digits that read back as the same number.
std::string spell_real(double value) {
    char text[32];
    for (int digits = 15; digits <= 17; ++digits) {
        std::snprintf(text, sizeof text, "%.*g", digits, value);
        if (std::strtod(text, nullptr) == value) break;
    }
    return std::string(text) + (std::strpbrk(text, ".en") ? "" : ".0");
}

std::string in_quotes(std::string_view text) {
    std::string spelled = "\"";
    for (const char each : text) {
        char code[8];
        std::snprintf(code, sizeof code, "\\u%04x", static_cast<unsigned char>(each));
        if (each == '"' || each == '\\') spelled += '\\';
        spelled += static_cast<unsigned char>(each) < ' ' ? std::string(code) : std::string(1, each);
    }
    return spelled + '"';
}

}  // namespace

std::string read_arguments(const std::string& json) { return Parser(json).members(); }

std::string spell(const char*& bytes) {
    const char tag = *bytes++;
    switch (tag) {
        case 'n': return "null";
        case 't': return "true";
        case 'f': return "false";
        case 'i': return std::to_string(take_number<std::int64_t>(bytes));
        case 'd': return spell_real(take_number<double>(bytes));
    }
    const auto length = take_number<std::uint32_t>(bytes);
    if (tag == 'l') {
        std::string items;
        for (std::uint32_t at = 0; at < length; ++at) items += (at > 0 ? ", " : "") + spell(bytes);
        return '[' + items + ']';
    }
    const std::string text(bytes, length);
    bytes += length;
    return tag == 's' ? in_quotes(text) : text;
}

}  // namespace ladder_judge
