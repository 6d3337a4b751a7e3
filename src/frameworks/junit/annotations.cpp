// Finds annotations on other annotations as the JUnit Platform's `AnnotationUtils` does.

#include "frameworks/junit/annotations.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "support/text_source.hpp"

namespace afv::junit {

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
