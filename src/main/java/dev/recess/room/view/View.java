package dev.recess.room.view;

/** What a member is sent. Each is a type of its own, built from what that member may know. */
public sealed interface View permits RoomView, TableView, LessonView {}
