#include "frameworks/junit/annotations.hpp"

#include <algorithm>
#include <array>

#include "frameworks/junit/junit.hpp"
#include "support/text.hpp"
#include "support/text_source.hpp"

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
      {jupiter::order},
      {jupiter::testMethodOrder},
      {jupiter::testClassOrder},
      {jupiter::execution},
      {jupiter::methodSource},
      {"org.junit.jupiter.api.MethodOrderer", true},
      {"org.junit.jupiter.api.MethodOrderer$OrderAnnotation"},
      {"org.junit.jupiter.api.MethodOrderer$MethodName"},
      {"org.junit.jupiter.api.MethodOrderer$Alphanumeric"},
      {"org.junit.jupiter.api.MethodOrderer$DisplayName"},
      {"org.junit.jupiter.api.ClassOrderer", true},
      {"org.junit.jupiter.api.ClassOrderer$OrderAnnotation"},
      {"org.junit.jupiter.api.ClassOrderer$ClassName"},
      {"org.junit.jupiter.api.ClassOrderer$DisplayName"},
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

std::vector<const Annotation*> findAllComposed(const std::vector<Annotation>& annotations, std::string_view type) {
  std::vector<const Annotation*> found;
  std::vector<const ClassDecl*> composed;
  const auto search = [&](const std::vector<Annotation>& present) {
    for (const Annotation& annotation : present) {
      if (annotation.type == type) found.push_back(&annotation);
      // Annotations may annotate each other in a ring.
      if (annotation.declaration && composed.size() < deepestNesting &&
          std::ranges::find(composed, annotation.declaration) == composed.end())
        composed.push_back(annotation.declaration);
    }
  };
  search(annotations);
  for (size_t next = 0; next < composed.size();) search(composed[next++]->annotations);
  return found;
}

const Annotation* findComposed(const std::vector<Annotation>& annotations, std::string_view type) {
  const std::vector<const Annotation*> found = findAllComposed(annotations, type);
  return found.empty() ? nullptr : found.front();
}

const Value* valueOf(const Annotation* annotation, std::string_view attribute) {
  const Attribute* written = annotation ? annotation->find(attribute) : nullptr;
  return written && !written->values.empty() ? &written->values.front() : nullptr;
}

std::string_view textOf(const Value* value) {
  return value && value->kind == Value::Kind::String ? trim(value->text) : std::string_view();
}

std::string_view displayNameOf(const std::vector<Annotation>& annotations) {
  return textOf(valueOf(findComposed(annotations, jupiter::displayName)));
}

}  // namespace afv::junit
