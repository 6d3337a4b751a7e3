#pragma once

#include "frameworks/testng/suite/suite.hpp"
#include "model/scope.hpp"

namespace afv::testng {

SuiteSettings suiteSettingsOf(const XmlTest& test);

}  // namespace afv::testng
