// Lists JUnit's own types, so that their names resolve without its jars.

#include <array>

#include "frameworks/junit/annotations.hpp"
#include "frameworks/junit/junit.hpp"

namespace afv::junit {

std::span<const LibraryType> libraryTypes() {
  static constexpr auto types = std::to_array<LibraryType>({
      {jupiter::test},
      {jupiter::testFactory},
      {jupiter::testTemplate},
      {jupiter::repeatedTest},
      {jupiter::parameterizedTest},
      {jupiter::beforeAll},
      {jupiter::beforeEach},
      {jupiter::afterEach},
      {jupiter::afterAll},
      {jupiter::nested},
      {jupiter::disabled},
      {jupiter::displayName},
      {jupiter::tag},
      {"org.junit.jupiter.api.Tags"},
      {jupiter::order},
      {jupiter::testMethodOrder},
      {jupiter::testClassOrder},
      {jupiter::execution},
      {jupiter::testInstance},
      {jupiter::methodSource},
      {"org.junit.jupiter.api.MethodOrderer", true},
      {"org.junit.jupiter.api.MethodOrderer$OrderAnnotation"},
      {"org.junit.jupiter.api.MethodOrderer$Default"},
      {"org.junit.jupiter.api.MethodOrderer$MethodName"},
      {"org.junit.jupiter.api.MethodOrderer$Alphanumeric"},
      {"org.junit.jupiter.api.MethodOrderer$DisplayName"},
      {"org.junit.jupiter.api.ClassOrderer", true},
      {"org.junit.jupiter.api.ClassOrderer$OrderAnnotation"},
      {"org.junit.jupiter.api.ClassOrderer$ClassName"},
      {"org.junit.jupiter.api.ClassOrderer$DisplayName"},
      {"org.junit.jupiter.api.TestInstance$Lifecycle"},
      {"org.junit.jupiter.api.parallel.ExecutionMode"},
      {"org.junit.runners.MethodSorters"},
      {junit4::test},
      {junit4::beforeClass},
      {junit4::before},
      {junit4::after},
      {junit4::afterClass},
      {junit4::ignore},
      {junit4::fixMethodOrder},
      {junit4::runWith},
      {junit4::orderWith},
      {junit4::category},
  });
  return types;
}

}  // namespace afv::junit
