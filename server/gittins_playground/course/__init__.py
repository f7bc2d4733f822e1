"""The course: lessons taken alone, at the learner's own pace."""
