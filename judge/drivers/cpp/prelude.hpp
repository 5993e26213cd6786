// What LeetCode puts before a C++ solution. It is precompiled.
#include "driver.hpp"

#if defined(__GLIBCXX__) && __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif
#include "standard.hpp"

using namespace std;
