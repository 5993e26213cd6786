// Turns the judge's bytes into whatever types a C++ solution declares, and back.
// docs/code.md has the protocol.
#pragma once

#include <cstdint>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace ladder_judge {

class Case {
public:
    Case(const char* request, std::string& reply) : request(request), reply(reply) {}

    template <class T> T argument() {
        if constexpr (std::is_same_v<T, bool>) {
            return *request++ == 't';
        } else if constexpr (std::is_arithmetic_v<T>) {
            return static_cast<T>(read_integer());
        } else if constexpr (std::is_convertible_v<T, std::string_view>) {
            return T(read_text());
        } else if constexpr (std::is_pointer_v<T>) {
            return read_tree<std::remove_cv_t<std::remove_pointer_t<T>>>();
        } else {
            T items;
            for (std::size_t left = read_length(); left > 0; --left) {
                items.insert(items.end(), argument<typename T::value_type>());
            }
            return items;
        }
    }

    template <class Solve> void answer(Solve solve) {
        start_clock();
        const auto& result = solve();
        stop_clock();
        write(result);
    }

    std::uint32_t cpu_micros = 0;

private:
    template <class T> void write(const T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            write_tag(value ? 't' : 'f');
        } else if constexpr (std::is_integral_v<T>) {
            write_integer(static_cast<std::int64_t>(value));
        } else if constexpr (std::is_convertible_v<T, std::string_view>) {
            write_text(value);
        } else if constexpr (std::is_pointer_v<T>) {
            write_tree(value);
        } else {
            write_length('l', value.size());
            for (const typename T::value_type& item : value) write(item);
        }
    }

    template <class Node> Node* read_tree() {
        std::vector<Node*> nodes;
        for (std::size_t index = 0, count = read_length(); index < count; ++index) {
            if (*request == 'n') {
                ++request;
                continue;
            }
            // Never freed: the solution may have done that itself.
            Node* node;
            if constexpr (std::is_constructible_v<Node, int>) node = new Node(0);
            else node = new Node();
            node->val = static_cast<int>(read_integer());
            node->left = node->right = nullptr;
            if (index > 0) {
                Node* parent = nodes[(index - 1) / 2];
                (index % 2 == 1 ? parent->left : parent->right) = node;
            }
            nodes.push_back(node);
        }
        return nodes.empty() ? nullptr : nodes.front();
    }

    template <class Node> void write_tree(Node* root) {
        std::vector<Node*> slots{root};
        for (std::size_t next = 0; next < slots.size(); ++next) {
            if (Node* node = slots[next]) slots.insert(slots.end(), {node->left, node->right});
        }
        while (!slots.empty() && !slots.back()) slots.pop_back();
        write_length('l', slots.size());
        for (Node* node : slots) node ? write_integer(node->val) : write_tag('n');
    }

    std::int64_t read_integer();
    std::size_t read_length();
    std::string_view read_text();
    void write_tag(char tag);
    void write_integer(std::int64_t number);
    void write_length(char tag, std::size_t length);
    void write_text(std::string_view text);
    void start_clock();
    void stop_clock();

    const char* request;
    std::string& reply;
    std::int64_t started = 0;
};

}  // namespace ladder_judge

// Generated for each solution.
void ladder_judge_call(ladder_judge::Case& judged);
