package dev.vigil.recast;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.Arrays;
import org.recast4j.detour.MeshData;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.recast.AreaModification;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.PolyMeshDetail;
import org.recast4j.recast.RecastBuilder;
import org.recast4j.recast.RecastBuilder.RecastBuilderResult;
import org.recast4j.recast.RecastBuilderConfig;
import org.recast4j.recast.RecastConfig;
import org.recast4j.recast.RecastConstants.PartitionType;
import org.recast4j.recast.geom.SimpleInputGeomProvider;

/**
 * Bakes a navmesh of one tile, for bodies of one size. It is immutable: each setting returns a copy. Lengths are in the
 * game's units.
 */
public final class NavMeshBaker {
    private static final int MAX_COLUMNS = 2048 * 2048;
    private static final int MAX_LAYERS = 8000;
    private static final int MAX_SIDE = 30_000;
    private static final int CORNERS = 6;

    // These are in cells, so they suit any scale.
    private static final int SMALLEST_ISLAND_SIDE = 8;
    private static final int MERGED_REGION_SIDE = 20;
    private static final int LONGEST_EDGE = 40;
    private static final float EDGE_ERROR = 1.3f;
    private static final float HEIGHT_SAMPLE_SPACING = 6;
    private static final float HEIGHT_ERROR = 1;

    private final double radius;
    private final double height;
    private final double climb;
    private final double slope;
    private final double cellSize;
    private final double cellHeight;

    private NavMeshBaker(double radius, double height, double climb, double slope, double cellSize, double cellHeight) {
        this.radius = positive("radius", radius);
        this.height = positive("height", height);
        this.climb = positive("maxClimb", climb);
        this.slope = positive("maxSlopeDegrees", slope);
        this.cellSize = positive("the size of a cell", cellSize);
        this.cellHeight = positive("the height of a cell", cellHeight);
        require(slope < 90, "maxSlopeDegrees must be under 90, but is " + slope);
        require(climb < height, "maxClimb (" + climb + ") must be less than the body's height (" + height + ")");
    }

    /** For bodies up to this radius and height, both above 0. The other settings follow from them. */
    public static NavMeshBaker forBody(double radius, double height) {
        double cell = Math.min(radius / 2, height / 9);
        return new NavMeshBaker(radius, height, height / 4, 45, cell, cell / 2);
    }

    /**
     * The highest step that can be walked up or down: above 0, and under the body's height. By default a quarter of it.
     * It is rounded down to whole cells.
     */
    public NavMeshBaker maxClimb(double step) {
        return new NavMeshBaker(radius, height, step, slope, cellSize, cellHeight);
    }

    /** Ground must be less steep than this: above 0 and under 90. By default 45. */
    public NavMeshBaker maxSlopeDegrees(double degrees) {
        return new NavMeshBaker(radius, height, climb, degrees, cellSize, cellHeight);
    }

    /**
     * The voxels into which the level is cut. Smaller ones follow it more closely, and take longer to bake.
     *
     * @param size the side: by default half the radius, or a ninth of the body's height if that is less
     * @param thickness at most the climb, and a third of the body's height: by default half the default side
     */
    public NavMeshBaker cells(double size, double thickness) {
        return new NavMeshBaker(radius, height, climb, slope, size, thickness);
    }

    /**
     * Bakes on the calling thread. Every polygon gets the flags 1.
     *
     * @throws IllegalArgumentException if the settings conflict, the level is too large or intricate, or none of it is
     *     walkable
     */
    public NavMesh bake(LevelGeometry level) {
        require(
                cellHeight <= climb && 3 * cellHeight <= height,
                "cells of height " + cellHeight + " are too coarse: make them at most maxClimb (" + climb
                        + ") and a third of the body's height (" + height + ")");
        float[] vertices = level.vertices.clone();
        int[] indices = level.indices.clone();
        if (level.space == Space.Z_UP) {
            // Exchanging two axes mirrors the level, so each triangle is turned over too.
            for (int i = 0; i < vertices.length; i += 3) {
                vertices[i + 1] = level.vertices[i + 2];
                vertices[i + 2] = level.vertices[i + 1];
            }
            for (int i = 0; i < indices.length; i += 3) {
                indices[i + 1] = level.indices[i + 2];
                indices[i + 2] = level.indices[i + 1];
            }
        }
        SimpleInputGeomProvider input = new SimpleInputGeomProvider(vertices, indices);
        float[] min = input.getMeshBoundsMin();
        float[] max = input.getMeshBoundsMax();
        requireFewCells(Axes.vertex(max, 0).addScaled(Axes.vertex(min, 0), -1));
        RecastBuilderResult built = build(input, new RecastBuilderConfig(config(), min, max));
        require(
                built.getMesh().npolys > 0,
                "none of the level is walkable for a body of radius " + radius + " and height " + height
                        + ": check the units, the up axis, and that floors run counter-clockwise as seen from above");
        MeshData data = NavMeshBuilder.createNavMeshData(describe(built.getMesh(), built.getMeshDetail()));
        require(data != null, "the navmesh has too many vertices for one tile: use larger cells");
        return new NavMesh(data, CORNERS, 0);
    }

    /** recast4j reports the limits that it meets half-way with a bare RuntimeException. */
    private static RecastBuilderResult build(SimpleInputGeomProvider input, RecastBuilderConfig config) {
        try {
            return new RecastBuilder().build(input, config);
        } catch (RuntimeException problem) {
            throw new IllegalArgumentException(
                    "recast4j could not bake the level, so try other cells or a simpler level: " + problem.getMessage(),
                    problem);
        }
    }

    private void requireFewCells(Vec size) {
        double wide = Math.ceil(size.x / cellSize);
        double deep = Math.ceil(size.z / cellSize);
        double high = Math.ceil(size.y / cellHeight);
        require(
                wide * deep <= MAX_COLUMNS && Math.max(wide, deep) <= MAX_SIDE && high <= MAX_LAYERS,
                "the level is " + (long) wide + " by " + (long) deep + " cells and " + (long) high
                        + " high, and the limits are " + MAX_COLUMNS + " on the ground, " + MAX_SIDE + " a side and "
                        + MAX_LAYERS + " high: use larger cells, or bake it in tiles with recast4j");
    }

    private RecastConfig config() {
        return new RecastConfig(
                PartitionType.WATERSHED,
                (float) cellSize,
                (float) cellHeight,
                (float) height,
                (float) radius,
                (float) climb,
                (float) slope,
                SMALLEST_ISLAND_SIDE,
                MERGED_REGION_SIDE,
                (float) (LONGEST_EDGE * cellSize),
                EDGE_ERROR,
                CORNERS,
                HEIGHT_SAMPLE_SPACING,
                HEIGHT_ERROR,
                new AreaModification(1));
    }

    NavMeshDataCreateParams describe(PolyMesh mesh, PolyMeshDetail detail) {
        NavMeshDataCreateParams params = new NavMeshDataCreateParams();
        params.verts = mesh.verts;
        params.vertCount = mesh.nverts;
        params.polys = mesh.polys;
        params.polyCount = mesh.npolys;
        params.polyAreas = mesh.areas;
        // No filter passes a polygon without flags.
        params.polyFlags = new int[mesh.npolys];
        Arrays.fill(params.polyFlags, 1);
        params.nvp = mesh.nvp;
        params.detailMeshes = detail.meshes;
        params.detailVerts = detail.verts;
        params.detailVertsCount = detail.nverts;
        params.detailTris = detail.tris;
        params.detailTriCount = detail.ntris;
        params.walkableHeight = (float) height;
        params.walkableRadius = (float) radius;
        params.walkableClimb = (float) climb;
        params.bmin = mesh.bmin;
        params.bmax = mesh.bmax;
        params.cs = mesh.cs;
        params.ch = mesh.ch;
        params.buildBvTree = true;
        return params;
    }

    private static double positive(String setting, double value) {
        require(
                (float) value > 0 && value <= Float.MAX_VALUE,
                setting + " must be finite and above 0, but is " + value);
        return value;
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new IllegalArgumentException(problem);
        }
    }
}
