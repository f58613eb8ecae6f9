#version 100
// Places one corner of a triangle, with the course's own matrices.

attribute vec3 position;
attribute vec2 texcoord; // Where the nearest lamp stands.
attribute vec4 color0;   // Red, green and blue as bytes, then the finish.
attribute vec4 normal;   // The normal, then the kind of lamp.

uniform mat4 camera;
uniform vec3 eye, orb, teleporter;

varying vec3 place, to_eye, to_lamp, facing, paint, lamp;
varying float finish;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    place = position;
    to_eye = eye - position;
    facing = dot(normal.xyz, to_eye) < 0.0 ? -normal.xyz : normal.xyz;
    finish = color0.a;

    // Light adds up in linear colour, which is close to the square of a screen's.
    // No real paint is one pure colour, so a little warm grey goes in.
    vec3 colour = color0.rgb / 255.0;
    paint = mix(colour * colour, vec3(0.3, 0.3, 0.25) * sqrt(length(colour)), finish > 2.5 ? 0.05 : 0.38);
    lamp = normal.w > 0.0 ? orb * vec3(1.0, 0.75, 1.0) + 0.1 : teleporter * teleporter * -normal.w;
    to_lamp = vec3(texcoord, 3.5) - position;
}
