#version 100
// Places one corner of a triangle, with the course's own matrices.

attribute vec3 position;
attribute vec2 texcoord; // Where the nearest orb stands.
attribute vec4 color0;   // Red, green and blue as bytes, then the finish.
attribute vec4 normal;   // x and y of the upward normal, then where the nearest teleporter stands.

uniform mat4 camera;
uniform vec3 eye;

varying vec3 place, to_eye, to_orb, to_teleporter, facing, paint;
varying float finish;

void main() {
    gl_Position = camera * vec4(position, 1.0);
    place = position;
    to_eye = eye - position;
    to_orb = vec3(texcoord, 3.5) - position;
    to_teleporter = vec3(normal.zw, 2.5) - position;
    facing = vec3(normal.xy, sqrt(max(1.0 - dot(normal.xy, normal.xy), 0.0)));
    facing *= sign(dot(facing, to_eye));
    finish = color0.a;

    // Light adds up in linear colour, which is close to the square of a screen's.
    // No real paint is one pure colour, so a little warm grey goes in.
    vec3 colour = color0.rgb / 255.0;
    paint = mix(colour * colour, vec3(0.3, 0.3, 0.25) * sqrt(length(colour)), finish > 2.5 ? 0.05 : 0.38);
}
