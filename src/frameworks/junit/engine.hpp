#pragma once

#include "frameworks/junit/annotations.hpp"
#include "model/declarations.hpp"

namespace afv::junit {

/// Whether a JUnit test is one of JUnit 4. Otherwise it is one of Jupiter.
inline bool isJUnit4Test(const MethodDecl& test) { return findAnnotation(test.annotations, junit4::test) != nullptr; }

}  // namespace afv::junit
