// JSON to and from the bytes of wire.hpp.
#pragma once

#include <string>

namespace ladder_judge {

// The values of an object's members, in order. Throws `std::runtime_error`.
std::string read_arguments(const std::string& json);

// The value that `bytes` points at, in LeetCode's notation. Moves `bytes` past it.
std::string spell(const char*& bytes);

}  // namespace ladder_judge
